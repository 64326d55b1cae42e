"""What flag diacritics mean, said without bits, and random graphs that use them."""

from hypothesis import strategies as st

FLAGS = [
    *(f"@{operator}.A.{value}@" for operator in "PRDU" for value in "xy"),
    *(f"@{operator}.B.z@" for operator in "PRDU"),  # a feature with one value has one bit
    *(f"@{operator}.{feature}@" for operator in "RDC" for feature in "AB"),
]
flags = st.sampled_from(FLAGS)


def passes(symbols):
    """Whether the flags among these symbols allow them, by the rules of lexc."""
    values = {}
    for flag in (symbol for symbol in symbols if symbol.startswith("@")):
        operator, feature, value = [*flag[1:-1].split("."), None][:3]
        current = values.get(feature)
        matches = current == value if value else current is not None
        if not {"R": matches, "D": not matches, "U": matches or not current}.get(operator, True):
            return False
        if operator in "PUC":
            values[feature] = value
    return True


def paths(graph, state=0):
    """Each way through a graph without loops: its two lists of symbols, and its weight."""
    if state < 0:
        yield [], [], 0
    for upper, lower, weight, target in graph.get(state, ()):
        for uppers, lowers, rest in paths(graph, target):
            yield [upper, *uppers], [lower, *lowers], weight + rest


@st.composite
def graphs(draw, pairs, final, widest=4):
    """Graphs without loops, whose arcs have these pairs of symbols. Some states are dead ends."""
    size = draw(st.integers(2, 6))
    weights = st.sampled_from([0, 0, 0.5, 2])
    graph = {}
    for state in range(size):
        arcs = st.tuples(pairs, weights, st.integers(state + 1, min(state + 2, size)))
        found = draw(st.lists(arcs, min_size=1, max_size=2 if state % 3 else widest))
        graph[state] = [(*pair, weight, target) for pair, weight, target in found]
        if state and draw(st.integers(0, 3)) == 0:
            graph[state].append(("", "", draw(weights), final))
    graph[size] = [("", "", 0, final)] if draw(st.integers(0, 5)) < 5 else []
    return graph
