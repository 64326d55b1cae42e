"""Checks and compiles the sources, up to one transducer without the weights of the counts."""

import re
from concurrent.futures import ThreadPoolExecutor

import hfst

from morphind.grammar.compiler import languages
from morphind.grammar.compiler.graph import FINAL, arcs_of
from morphind.grammar.compiler.languages import (
    Definition,
    Fst,
    compile_definitions,
    compile_regex,
    flags_in,
)
from morphind.grammar.sources import twolc
from morphind.grammar.sources.files import ANALYSES, SOUNDS, SPELLING, Sources
from morphind.grammar.sources.flags import value_of
from morphind.grammar.sources.habits import read_english, read_habits
from morphind.grammar.sources.lexc import Lexc
from morphind.grammar.sources.lexc_checks import check_lexc
from morphind.grammar.sources.nets import Net, NetArc
from morphind.grammar.sources.notes import read_facts
from morphind.grammar.sources.rulebook import Rule, Rulebook, check_examples
from morphind.symbols import SPELLING_RULE, WELL_FORMED_RULE

_LITERAL = re.compile(r'"[^"]*"|%.')


class Compilation:
    """Raises SourceError with every mistake that it finds."""

    def __init__(self, sources: Sources) -> None:
        mistakes = sources.mistakes
        with ThreadPoolExecutor(1) as pool:  # it waits for a process
            lexicon_job = pool.submit(languages.compile_lexicon, sources)
            self.lexc = Lexc(sources)
            check_lexc(sources, self.lexc)
            self.expressions = self._expressions(sources)
            is_lexc_sound = not mistakes
            sounds = languages.compile_sound_rules(sources)
            before = len(mistakes)
            spelling = compile_definitions(sources, SPELLING)
            if sounds and len(mistakes) == before:
                self.rules = Rulebook(_sound_rules(sources, sounds), _spelling_rules(spelling))
                check_examples(sources, self.rules)
            self.analyses = {k: v.fst for k, v in compile_definitions(sources, ANALYSES).items()}
            sources.check_tables()
            self.habits, self.english = read_habits(sources), read_english(sources)
            self.facts = read_facts(sources, self.lexc)
            lexicon = lexicon_job.result()
        if isinstance(lexicon, str) and is_lexc_sound:
            mistakes.add(lexicon, "syntax error: hfst cannot read the lexc from here")
        mistakes.raise_any()
        self.morphology = self._morphology(sources, lexicon, sounds, spelling[SPELLING_RULE].fst)

    def _expressions(self, sources: Sources) -> dict[str, Net]:
        """The entries of the lexicon that are regular expressions."""
        nets = {}
        broken: list[str] = []  # what uses a broken definition is not to blame

        def report(place: str, regex: str) -> None:
            if not any(f"[ {definition} ]" in regex for definition in broken):
                sources.mistakes.add(place, "syntax error in this regular expression")

        for place, regex in self.lexc.definitions.values():
            if not compile_regex(regex, {}):
                report(place, regex)
                broken.append(regex)
        for entry in self.lexc.entries:
            if entry.is_regex and (fst := compile_regex(entry.form[1:-1], {})):
                nets[entry.form] = _net(fst)
            elif entry.is_regex:
                report(entry.place, entry.form)
        return nets

    def _morphology(self, sources: Sources, fst: Fst, sounds: list[Fst], spelling: Fst) -> Fst:
        """Well-formed analyses to spellings, with the flags on the side of the spellings."""
        flags = flags_in(fst)
        nothing = hfst.EPSILON
        # A rule's context cannot match across a flag, so flags wait on the other side.
        fst.substitute({(flag, flag): (flag, nothing) for flag in flags})
        fst.compose_intersect(sounds)
        fst.minimize()
        fst.compose(spelling)
        fst.substitute({(flag, nothing): (nothing, flag) for flag in flags})
        fst.substitute({f"{{{value_of(flag)}}}": flag for flag in sources.flag_costs})
        morphology = self.analyses[WELL_FORMED_RULE].copy()
        morphology.compose(fst)
        morphology.minimize()
        return morphology


def _sound_rules(sources: Sources, compiled: list[Fst]) -> list[Rule]:
    lines = twolc.rule_lines(sources.texts[SOUNDS])
    rules = []
    for fst in compiled:
        # hfst may add to a name, and may make several transducers of a rule.
        names = [name for name in lines if fst.get_name().startswith(f'"{name}')]
        name = max(names, key=len, default="")
        rules.append(Rule(name, lines.get(name, 1), _net(fst)))
    return sorted(rules, key=lambda rule: (rule.line, rule.net.data))


def _spelling_rules(definitions: dict[str, Definition]) -> list[Rule]:
    """The steps that `Spelling` composes."""
    line, text, whole = definitions[SPELLING_RULE]
    steps = [""]
    for piece in text.split(".o."):
        steps[-1] += piece
        bare = _LITERAL.sub("", steps[-1])
        if bare.count("[") == bare.count("]"):
            steps.append("")
        else:
            steps[-1] += ".o."
    rules = []
    for step in map(str.strip, steps[:-1]):
        if not (fst := compile_regex(step, definitions)):
            return [Rule(SPELLING_RULE, line, _net(whole))]
        name = step if step in definitions else SPELLING_RULE
        rules.append(Rule(name, definitions[name].line, _net(fst)))
    return rules


def _net(fst: Fst) -> Net:
    """The states are numbered in the order of their labels, so that each build gives the same."""
    states, numbers = arcs_of(fst), {0: 0}
    arcs: list[list[NetArc]] = []
    finals = []
    order = [0]
    for state in order:
        arcs.append([])
        for symbol, output, _, target in sorted(states[state]):
            if target == FINAL:
                finals.append(numbers[state])
                continue
            if target not in numbers:
                numbers[target] = len(order)
                order.append(target)
            arcs[-1].append((symbol, output, numbers[target]))
    return Net(arcs, finals, sorted(fst.get_alphabet()))
