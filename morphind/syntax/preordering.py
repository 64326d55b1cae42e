"""Makes Indonesian trees more like English ones, by the roles in preordering.tsv."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from morphind.analyzer.analyzer import Analyzer
from morphind.errors import GrammarError
from morphind.symbols import ROOT_REDUPLICATION, WORD_REDUPLICATION
from morphind.syntax.trees import Tree
from morphind.text.hyphens import HYPHENS
from morphind.text.rule_tables import rows

PLURAL, DEFINITE = "PLUR", "DEF"
_ROLES = (
    "phrase", "noun", "name", "modifier", "heavy", "determiner", "numeral", "quantifier", "title",
    "fixed", "classifier", "definite", "region", "institution", "month", "action",
)  # fmt: skip

Block = list[Tree]  # siblings that move as one: a name, buku - buku, or a noun and its PLUR


class Preorderer:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._roles: dict[str, set[str]] = defaultdict(set)
        for place, (role, *members) in rows(Path(__file__).with_name("preordering.tsv")):
            if role not in _ROLES:
                raise GrammarError(f"{place}: a row starts with one of {', '.join(_ROLES)}")
            self._roles[role].update(members)

    def apply(self, tree: Tree, head_final: bool, lexical: bool) -> Tree:
        """The tree after the steps. Each leaf keeps the place of the word that it came from."""
        if not tree.children:
            return tree
        children = [self.apply(child, head_final, lexical) for child in tree.children]
        if tree.label in self._roles["phrase"]:
            blocks = list(self._blocks(children))
            blocks = self._lexical(blocks) if lexical else blocks
            if head_final:
                blocks = [*map(self._turned, self._head_final(self._with_months_first(blocks)))]
            children = [child for block in blocks for child in block]
        return Tree(tree.label, tuple(children))

    def _is(self, block: Block, *roles: str) -> bool:
        """Whether a block has one of the roles, by its label or by its first word."""
        names = block[0].label, block[0].word.lower()
        return not all(self._roles[role].isdisjoint(names) for role in roles)

    def _blocks(self, children: list[Tree]) -> Iterator[Block]:
        block = children[:1]
        for n, child in enumerate(children[1:], 1):
            last = children[n - 1]
            is_hyphenated = (child.word == "-" and last.word and n + 1 < len(children)) or (
                last.word == "-" and len(block) > 1 and child.word
            )
            is_name = self._is([last], "name") and self._is([child], "name")
            if not (
                is_hyphenated or is_name or (len(block) == 1 and self._is_compound(last, child))
            ):
                yield block
                block = []
            block.append(child)
        yield block

    def _is_compound(self, first: Tree, second: Tree) -> bool:
        """English mostly has one word for two such nouns, or their order: perdana menteri."""
        are_nouns = all(tree.word and self._is([tree], "noun") for tree in (first, second))
        return are_nouns and self._analyzer.is_known(f"{first.word} {second.word}")

    def _turned(self, block: Block) -> Block:
        """A name of two words, as English has it: Jawa Barat, Bank Dunia."""
        if len(block) == 2 and all(self._is([word], "name") for word in block):
            turns = self._is(block, "institution") or self._is(block[1:], "region")
            return block[::-1] if turns else block
        return block

    def _with_months_first(self, blocks: list[Block]) -> list[Block]:
        found: list[Block] = []
        for block in blocks:
            is_day = found and found[-1][0].word.isdigit() and len(found[-1][0].word) <= 2
            if is_day and self._is(block, "month"):
                found[-1] = block + found[-1]
            else:
                found.append(block)
        return found

    def _is_classifier(self, blocks: list[Block], n: int) -> bool:
        """Whether this block is a classifier, before a noun and after its numeral: se-ekor."""
        if n + 1 >= len(blocks) or len(blocks[n]) > 1 or not blocks[n][0].word:
            return False
        word = blocks[n][0].word
        if not (n and self._is(blocks[n - 1], "numeral", "quantifier")):
            if not self._is(blocks[n], "numeral") or len(self._analyzer.segment(word)) != 2:
                return False
            word = self._analyzer.stem(word)
        return word.lower() in self._roles["classifier"] and self._is(blocks[n + 1], "noun")

    def _lexical(self, blocks: list[Block]) -> list[Block]:
        found = []
        for n, block in enumerate(blocks):
            leaf = block[0]
            if self._is_classifier(blocks, n):
                if leaf.word.lower() not in self._roles["classifier"]:
                    found.append([leaf._replace(word=self._analyzer.segment(leaf.word)[0])])
            elif self._is_classifier([*([c] for c in leaf.children), *blocks[n + 1 : n + 2]], 1):
                found.append([leaf._replace(children=leaf.children[:1] + leaf.children[2:])])
            elif {leaf.label, leaf.word.strip(HYPHENS).lower()} <= self._roles["definite"]:
                found.append([leaf._replace(word=DEFINITE, is_pseudoword=True)])
            else:
                found.append(self._singular(block) if self._is(block, "noun") else block)
        return found

    def _singular(self, block: Block) -> Block:
        word = "".join(leaf.word for leaf in block)
        best = self._analyzer.analyze(word)[0] if word else None
        if (
            not best
            or best.reduplication not in (ROOT_REDUPLICATION, WORD_REDUPLICATION)
            or best.upos != "NOUN"
        ):
            return block
        if "-" in best.headword:  # sayur-sayuran has no singular
            return block
        singular = best.headword.capitalize() if word[0].isupper() else best.headword
        plural = block[-1]._replace(word=PLURAL, is_pseudoword=True)
        return [block[0]._replace(word=singular), plural]

    def _head_final(self, blocks: list[Block]) -> list[Block]:
        found: list[Block] = []
        n = 0
        while n < len(blocks):
            end = n + 1
            stays = self._is(blocks[n], "fixed") or self._is_classifier(blocks, n)
            stays = stays or (len(blocks) - n > 2 and self._is_action(blocks[n], blocks[n + 1]))
            if self._is(blocks[n], "noun", "name") and not stays:
                while end < len(blocks) and self._moves(blocks[end], blocks[end - 1], blocks[n]):
                    end += 1
                last = end
                while last < len(blocks) and self._is(blocks[last], "determiner"):
                    last += 1
                first = len(found)
                while first and (
                    self._is(found[first - 1], "numeral") or self._is_classifier(blocks, first - 1)
                ):
                    first -= 1
                found[first:] = [*blocks[end:last][::-1], *found[first:], *blocks[n:end][::-1]]
                end = last
            else:
                found.append(blocks[n])
            n = end
        is_stranded = len(found) > 2 and self._is(found[-1], "determiner")
        if is_stranded and self._is(found[0], "noun") and self._is(found[-2], "heavy"):
            found.insert(0, found.pop())  # orang yang datang itu
        return found

    def _is_action(self, head: Block, following: Block) -> bool:
        """Such a noun takes a long object after "of": penurunan harga minyak."""
        if not head[0].word or not self._is(following, "noun"):
            return False
        return not self._roles["action"].isdisjoint(
            self._analyzer.analyze(head[0].word)[0].steps[-1:]
        )

    def _moves(self, block: Block, last: Block, head: Block) -> bool:
        """Whether a block goes before the head, as the one before it did."""
        if head[0].children or self._is(head, "name") or self._is_heavy(block[0]):
            return False  # what follows a whole phrase or a name is in apposition
        if self._is(last, "modifier") and not self._is(block, "modifier"):
            return False  # an adjective closes its phrase: harga minyak mentah | dunia
        if self._is([_first(block)], "numeral", "quantifier", "month"):
            return False
        if self._is([_first(block)], "name"):
            is_capitalized = head[0].word[0].isupper() and head[0].place > 0
            return not is_capitalized and not self._is(head, "title")
        return self._is(block, "noun", "modifier")

    def _is_heavy(self, tree: Tree) -> bool:
        if tree.children:
            return tree.label in self._roles["heavy"] or any(map(self._is_heavy, tree.children))
        return not (tree.word == "-" or any(map(str.isalnum, tree.word)))


def _first(block: Block) -> Tree:
    """The word that began the block before it was reordered."""
    return min(block[0].leaves(), key=lambda leaf: leaf.place)
