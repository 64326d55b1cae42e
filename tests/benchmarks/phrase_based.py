"""A small phrase-based translation system, after Moses' baseline, for translation.py.

eflomal aligns the words. NLTK has the later steps too, but its decoder neither limits distortion
nor recombines hypotheses, which makes it too slow for dozens of systems.
"""

import heapq
import math
import tempfile
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

LONGEST_PHRASE = 7
ORDER = 4
DISTORTION_LIMIT = 6
OPTIONS, BEAM, POPS = 10, 20, 60
# Moses' default weights. The bonus for each word is set for each system, by `tune`.
TRANSLATION, LANGUAGE, DISTORTION, PHRASE = 0.2, 0.5, 0.3, 0.2
NEIGHBOURS = [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def read_links(line):
    return {tuple(map(int, link.split("-"))) for link in line.split()}


def both_ways(sources, targets):
    """For each pair of lines, eflomal's links in each direction."""
    import eflomal  # which the tests of the decoder do without

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("forward", "reverse")]
        eflomal.Aligner(n_samplers=1).align(sources, targets, *map(str, paths))
        sides = [map(read_links, path.read_text().splitlines()) for path in paths]
        return list(zip(*sides, strict=True))


def symmetrized(forward, reverse):
    """grow-diag-final-and."""
    links = sorted(forward & reverse)
    rest = forward ^ reverse
    sources, targets = {i for i, _ in links}, {j for _, j in links}

    def add(i, j):
        links.append((i, j))
        sources.add(i)
        targets.add(j)

    for i, j in links:  # the list grows as it is read
        for down, right in NEIGHBOURS:
            link = i + down, j + right
            if link in rest and not (link[0] in sources and link[1] in targets):
                add(*link)
    for i, j in sorted(rest):
        if i not in sources and j not in targets:
            add(i, j)
    return links


class LanguageModel:
    """Interpolated Kneser-Ney, with one discount."""

    def __init__(self, sentences, discount=0.8):
        padded = [("<s>",) * (ORDER - 1) + (*sentence, "</s>") for sentence in sentences]
        grams = Counter(s[n : n + ORDER] for s in padded for n in range(len(s) - ORDER + 1))
        self.kept, self.left = {}, {}
        for _ in range(ORDER):
            totals = Counter()
            for gram, count in grams.items():
                totals[gram[:-1]] += count
            for context, kinds in Counter(gram[:-1] for gram in grams).items():
                self.left[context] = discount * kinds / totals[context]
            self.kept |= {gram: (n - discount) / totals[gram[:-1]] for gram, n in grams.items()}
            self.uniform = 1 / (len(grams) + 1)
            grams = Counter(gram[1:] for gram in grams)

    def score(self, context, words):
        """The log probability of the words, and as much of the new context as was ever seen."""
        total = 0
        for word in words:
            probability = self.uniform
            for start in range(len(context), -1, -1):
                short = context[start:]
                probability = self.kept.get((*short, word), 0) + self.left[short] * probability
            total += math.log(probability)
            context = (*context, word)[1 - ORDER :]
            while context not in self.left:
                context = context[1:]
        return total, context


def spans(length):
    for start in range(length):
        for end in range(start + 1, min(length, start + LONGEST_PHRASE) + 1):
            yield start, end


def phrase_pairs(source, target, links):
    """The pairs of spans that no link leaves."""
    forward, backward = [[] for _ in source], [[] for _ in target]
    for i, j in links:
        forward[i].append(j)
        backward[j].append(i)
    for start, end in spans(len(source)):
        if end == start + 1:
            low, high = len(target), -1
        for j in forward[end - 1]:
            low, high = min(low, j), max(high, j)
        if not 0 <= high - low < LONGEST_PHRASE:
            continue
        if all(start <= i < end for linked in backward[low : high + 1] for i in linked):
            first, last = low, high + 1
            while first and not backward[first - 1]:
                first -= 1
            while last < len(target) and not backward[last]:
                last += 1
            for left in range(first, low + 1):
                for right in range(high + 1, min(last, left + LONGEST_PHRASE) + 1):
                    yield start, end, left, right


def lexical_weights(corpus):
    """For each target token, the log of its mean probability given the words that it links to."""
    givens = []
    for source, target, links in corpus:
        linked = [[] for _ in target]
        for i, j in links:
            linked[j].append(source[i])
        givens.append([(word, given or [None]) for word, given in zip(target, linked, strict=True)])
    pairs = Counter((g, word) for line in givens for word, given in line for g in given)
    totals = Counter(g for line in givens for _, given in line for g in given)
    return [
        [math.log(sum(pairs[g, w] / totals[g] for g in given) / len(given)) for w, given in line]
        for line in givens
    ]


def flipped(corpus):
    return [(target, source, [(j, i) for i, j in links]) for source, target, links in corpus]


def phrase_table(corpus, inputs):
    """Scored translations for the phrases of `inputs`: two frequencies, two lexical weights."""
    wanted = {line[start:end] for line in inputs for start, end in spans(len(line))}
    counts, target_counts, lexical = defaultdict(Counter), Counter(), {}
    weights = zip(lexical_weights(flipped(corpus)), lexical_weights(corpus), strict=True)
    for (source, target, links), (inverse, direct) in zip(corpus, weights, strict=True):
        for start, end, left, right in phrase_pairs(source, target, links):
            pair = phrase, translation = source[start:end], target[left:right]
            target_counts[translation] += 1
            if phrase in wanted:
                counts[phrase][translation] += 1
                weight = sum(inverse[start:end]) + sum(direct[left:right])
                lexical[pair] = max(weight, lexical.get(pair, weight))
    table = defaultdict(list)
    for phrase, translations in counts.items():
        total = translations.total()
        for words, count in translations.items():
            frequency = math.log(count / total * count / target_counts[words])
            table[phrase].append((TRANSLATION * (frequency + lexical[phrase, words]), words))
    return table


class System:
    """`corpus` has a source, a target and links for each line. It translates `inputs` only."""

    def __init__(self, corpus, inputs):
        self.table = phrase_table(corpus, inputs)
        self.language = LanguageModel(target for _, target, _ in corpus)
        self.set_bonus(1.0)

    def set_bonus(self, bonus):
        self.bonus = bonus
        self.options = cache(self._options)

    def tune(self, sources, finish, reference_length):
        """Set the bonus for each word so that translations are as long as their references."""
        step = 1.5
        for _ in range(3):
            length = sum(len(finish(self.translate(source)).split()) for source in sources)
            self.set_bonus(self.bonus + step * 4 * math.log(reference_length / length))
            step *= 0.8

    def _options(self, phrase):
        """The best translations, each as its estimate out of context, its score and its words."""
        found = self.table.get(phrase) or ([(0, phrase)] if len(phrase) == 1 else [])
        options = []
        for score, words in heapq.nlargest(3 * OPTIONS, found):
            score += PHRASE + self.bonus * len(words)
            options.append((score + LANGUAGE * self.language.score((), words)[0], score, words))
        return heapq.nlargest(OPTIONS, options)

    def translate(self, source):
        """Beam search by the number of words covered, with cube pruning."""
        size = len(source)
        starting = [[] for _ in source]
        for start, end in spans(size):
            if options := self.options(source[start:end]):
                starting[start].append((end, (1 << end) - (1 << start), options))

        @cache
        def future(covered):
            start = first_gap(covered)
            if start >= size:
                return 0
            free = [(bits, found) for _, bits, found in starting[start] if not bits & covered]
            return max(found[0][0] + future(covered | bits) for bits, found in free)

        language = cache(self.language.score)
        queues = [[] for _ in range(size + 1)]
        stack = [(0, 0, 0, ("<s>",) * (ORDER - 1), ())]
        for done in range(size):
            for score, covered, last, context, output in stack:
                gap = first_gap(covered)
                for start in range(gap, min(size, gap + DISTORTION_LIMIT)):
                    base = score - DISTORTION * abs(start - last)
                    for end, bits, options in starting[start]:
                        if bits & covered or (start > gap and end - gap > DISTORTION_LIMIT):
                            break
                        after = covered | bits
                        back = DISTORTION * (end - gap) if start > gap else 0
                        outlook = future(after) - back
                        step = base, outlook, after, end, context, output, options
                        queues[done + end - start].append(
                            (-base - outlook - options[0][0], 0, step)
                        )
            stack = best_of(queues[done + 1], language)
        return max(stack, key=lambda h: h[0] + LANGUAGE * language(h[3], ("</s>",))[0])[4]


def first_gap(covered):
    return (~covered & (covered + 1)).bit_length() - 1


def best_of(queue, language):
    """The best hypotheses that the waiting steps lead to, one for each state."""
    heapq.heapify(queue)
    found = {}
    for _ in range(POPS):
        if not queue:
            break
        _, rank, step = heapq.heappop(queue)
        base, outlook, covered, end, context, output, options = step
        fluency, context = language(context, options[rank][2])
        score = base + options[rank][1] + LANGUAGE * fluency
        state = covered, end, context
        if state not in found or score > found[state][1][0]:
            found[state] = score + outlook, (score, *state, output + options[rank][2])
        if rank + 1 < len(options):
            heapq.heappush(queue, (-base - outlook - options[rank + 1][0], rank + 1, step))
    return [hypothesis for _, hypothesis in heapq.nlargest(BEAM, found.values())]
