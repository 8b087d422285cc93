"""Principal variation search, with a transposition table, quiescence search and pruning.

The search keeps its own stack of nodes instead of recursing, so it can pause after any move.
Beside a textbook's recursive function, `try_cutoff` is what comes before the move loop, `pick_move`
and `back_up` are the loop's two halves, and `close` is what comes after it.

It fails soft: a score outside the window is a bound. Scores are those of `core.search.scores`.
"""

from collections.abc import Mapping, Sequence

from proofboard.abalone.rules import movegen
from proofboard.abalone.rules.position import Position
from proofboard.abalone.search import siege
from proofboard.abalone.search.evaluation import Evaluator
from proofboard.abalone.search.ordering import History
from proofboard.abalone.search.pruning import Pruner, Pruning
from proofboard.core.search import scores, table
from proofboard.core.search.table import Table

MAX_PLY = 96  # room for the deepest depth limit, and every ejection that can follow
TABLE_DEPTH = 2  # shallower nodes cost less than a read from memory
OWN_MIXER = 0xBF58476D1CE4E5B9
REPETITION_PLIES = 32  # plies before the root among which a repetition is noticed
ASPIRATION_DEPTH = 4  # before this depth, the last score says little about the next
INFINITE_WINDOW = 0x10000  # wider than any two scores are apart

# How the current move is being searched. A re-search goes on to the next of these.
NULL_MOVE = 0
REDUCED = 1
ZERO_WINDOW = 2
FULL_WINDOW = 3


def key_of(own: int, foe: int, own_score: int, foe_score: int) -> int:
    """The hash of a position. It repeats `table.mix`, to save two calls at each node."""
    key = ((own | (own_score << 61)) * OWN_MIXER) & table.WORD
    key = ((key ^ (key >> 32) ^ foe ^ (foe_score << 61)) * table.ODD_MIXER) & table.WORD
    return key ^ (key >> 32)


class Node(Pruner):
    """One ply of the line being searched."""

    def __init__(
        self, ply: int, pruning: Pruning, guide: Evaluator | None, history: History
    ) -> None:
        Pruner.__init__(self, pruning, guide, history)
        self.ply = ply
        self.parent = self.child = self
        self.key = 0
        self.best_move = self.move = self.search_kind = self.reduction = 0
        self.must_re_search = False
        self.pv = [0 for _ in range(MAX_PLY)]
        self.pv_length = 0

    def enter(self, search: "Search") -> bool:
        """Play the parent's move and `try_cutoff`.

        A method, as passing `node.child` to a function would count a reference at every node.
        """
        search.make_move(self)
        return search.try_cutoff(self)


class Search:
    """Call `set_root`; then, for each depth, `begin` once and `advance` until it returns True.

    A `guide` is a second evaluation, used only to order moves.
    With the setting `selective` at 0 this is plain alpha-beta: no table, zero window or pruning.
    """

    def __init__(
        self, evaluator: Evaluator, guide: Evaluator | None, settings: Mapping[str, int], seed: int
    ) -> None:
        self.evaluator = evaluator
        self.table = Table(settings["table"])
        self.is_selective = bool(settings["selective"])
        self.noise = settings["noise"]
        self.first_window = self.window = settings["aspiration_window"] or INFINITE_WINDOW
        self.tracks_gains = bool(settings["gain_weight"] or settings["futility_margin"])
        self.siege_weight = settings["siege_weight"]
        self.seed = seed
        self.excluded: set[int] = set()
        self.keys = [0 for _ in range(REPETITION_PLIES + MAX_PLY)]
        self.nodes = 0
        histories = History(settings["gain_weight"]), History(settings["gain_weight"])
        pruning = Pruning(settings)
        self.root = self.node = node = Node(0, pruning, guide, histories[0])
        for ply in range(1, MAX_PLY):
            node.child = Node(ply, pruning, guide, histories[ply % 2])
            node.child.parent = node
            node = node.child

    def set_root(self, game: Sequence[Position]) -> None:
        """Search the last position of `game`, which must have a legal move."""
        now = len(game) - 1
        for back in range(REPETITION_PLIES + 1):
            self.keys[REPETITION_PLIES - back] = key_of(*game[now - back][:4]) if back <= now else 0
        root = self.root
        root.own, root.foe, root.own_score, root.foe_score = game[now][:4]
        root.key = self.keys[REPETITION_PLIES]
        root.is_black = game[now].turn == "black"
        self.is_siege = bool(self.siege_weight) and siege.is_siege(game)
        self.root_ground = self.ground(root)
        self.evaluator.start(root.own, root.foe, root.is_black)
        root.pv[0] = root.best_move = movegen.legal_moves(root.own, root.foe)[0]
        root.pv_length = 1
        self.score = root.static_eval = self.evaluate(root)
        self.nodes = 0
        self.excluded = set()

    def exclude(self, excluded: set[int], first: int, expected: int) -> None:
        """From the next `begin`, skip these root moves. `first` is a legal move that is not one."""
        self.excluded = excluded
        self.root.pv[0] = first
        self.root.pv_length = 1
        self.score = expected

    def begin(self, depth: int) -> None:
        root = self.node = self.root
        root.depth = depth
        self.window = self.first_window if depth >= ASPIRATION_DEPTH else INFINITE_WINDOW
        self.set_aspiration_window(root, self.score)

    def advance(self, node_limit: int) -> bool:
        """Search until `nodes` reaches the limit. True once the depth is complete."""
        node = self.node
        while self.nodes < node_limit:
            if self.pick_move(node):
                if not node.child.enter(self):
                    node = node.child
                    continue
            else:
                self.close(node)
                if node.ply == 0:
                    if self.widen_on_fail(node):
                        continue
                    return True
                node = node.parent
            self.back_up(node, -node.child.best_score)
        self.node = node
        return False

    def set_aspiration_window(self, root: Node, score: int) -> None:
        """Open the root with a narrow window around the score that it is expected to have."""
        root.alpha = max(score - self.window, -scores.BEYOND)
        root.beta = min(score + self.window, scores.BEYOND)
        self.open(root, root.pv[0] if root.depth > 1 else movegen.NO_MOVE)

    def widen_on_fail(self, root: Node) -> bool:
        """If the root failed low or high, open it again with a wider window and return True."""
        if root.best_move and root.best_score < root.beta:
            return False
        self.window = min(3 * self.window, INFINITE_WINDOW)
        self.set_aspiration_window(root, root.best_score)
        return True

    def best_line(self) -> list[int]:
        """The principal variation, which may come from a depth that is not complete."""
        return [self.root.pv[ply] for ply in range(self.root.pv_length)]

    def evaluate(self, node: Node) -> int:
        value = self.evaluator.value(node.ply, node.own_score, node.foe_score)
        if self.is_siege:  # only ground gained since the root counts, so the score keeps its scale
            held = -self.root_ground if node.ply & 1 else self.root_ground
            value += self.siege_weight * (self.ground(node) - held)
        if self.noise:
            roll = table.mix(key_of(node.own, node.foe, 0, 0), self.seed) & 1023
            value += (self.noise * (roll - 512)) >> 9
        return max(-scores.MAX_VALUE, min(value, scores.MAX_VALUE))

    def ground(self, node: Node) -> int:
        return siege.ground(node.own, node.own_score) - siege.ground(node.foe, node.foe_score)

    def make_move(self, node: Node) -> None:
        self.nodes += 1
        node.own = node.parent.foe ^ movegen.FOE_FLIP[node.parent.move]
        node.foe = node.parent.own ^ movegen.OWN_FLIP[node.parent.move]
        node.own_score = node.parent.foe_score
        node.foe_score = node.parent.own_score + (node.parent.move >= movegen.FIRST_EJECTION)
        node.is_black = not node.parent.is_black
        node.pv_length = 0
        node.depth = node.parent.depth - 1
        node.beta = -node.parent.alpha
        node.alpha = -node.parent.beta if node.parent.search_kind == FULL_WINDOW else node.beta - 1
        if node.parent.search_kind == NULL_MOVE:
            node.depth -= 2 + (node.parent.depth >> 2)
        elif node.parent.search_kind == REDUCED:
            node.depth -= node.parent.reduction

    def try_cutoff(self, node: Node) -> bool:
        """Score a new node without trying its moves and return True, or else open it."""
        # 1. A lost game, or a repetition, which counts as a draw.
        if node.foe_score == 6:
            node.best_score = node.ply - scores.WIN
            return True
        if node.depth > 0 or node.ply == 1:
            node.key = key_of(node.own, node.foe, node.own_score, node.foe_score)
            if self.is_repetition(node):
                node.best_score = 0
                return True
        # 2. Transposition table cutoff.
        is_zero_window = self.is_selective and node.beta - node.alpha == 1
        table_move = movegen.NO_MOVE
        if node.depth >= TABLE_DEPTH and self.is_selective and self.table.find(node.key):
            table_move = self.table.move
            if is_zero_window and self.table.depth >= node.depth:
                node.best_score = scores.shift_win(self.table.score, -node.ply)
                needed = table.LOWER if node.best_score >= node.beta else table.UPPER
                if self.table.bound & needed:
                    return True
        # 3. Static evaluation.
        self.evaluator.follow(node.ply, node.parent.move, node.own, node.foe)
        node.best_score = node.static_eval = self.evaluate(node)
        if self.tracks_gains:
            self.update_gain(node)
        # 4. Quiescence search: past the horizon, the mover stands pat or ejects.
        if node.depth <= 0:
            if node.static_eval >= node.beta or not movegen.can_eject(node.own, node.foe):
                return True
            self.open(node, movegen.NO_MOVE)
            node.only_ejections = True
            node.best_score = node.static_eval
            node.alpha = max(node.alpha, node.static_eval)
            return False
        self.open(node, table_move)
        # 5. Forward pruning, outside the principal variation.
        may_prune = is_zero_window and abs(node.beta) < scores.MAX_VALUE
        return may_prune and node.prune(node.parent.move != movegen.NO_MOVE)

    def update_gain(self, node: Node) -> None:
        """Keep a running mean of what the last move adds to the static evaluation."""
        move = node.parent.move
        gain = max(
            -scores.MAX_VALUE, min(-node.static_eval - node.parent.static_eval, scores.MAX_VALUE)
        )
        node.parent.history.gain[move] += (gain - node.parent.history.gain[move]) >> 1

    def is_repetition(self, node: Node) -> bool:
        now = REPETITION_PLIES + node.ply
        self.keys[now] = node.key
        for earlier in range(now - 4, now - REPETITION_PLIES - 1, -2):
            if self.keys[earlier] == node.key:
                return True
        return False

    def open(self, node: Node, table_move: int) -> None:
        node.begin(table_move, node.parent.move, node.depth)
        node.best_score = -scores.BEYOND
        node.best_move = movegen.NO_MOVE
        node.move_count = 0
        node.move_limit = movegen.MAX_MOVES
        node.try_null_move = node.must_re_search = False

    def pick_move(self, node: Node) -> bool:
        """Choose the node's next move and how to search it. False if none is left to try."""
        if node.must_re_search:
            node.must_re_search = False
            return True
        if node.best_score >= node.beta:  # beta cutoff
            return False
        if node.try_null_move:
            node.try_null_move = False
            node.move = movegen.NO_MOVE
            node.search_kind = NULL_MOVE
            return True
        # 6. The first move gets the full window; the others a zero window, and perhaps a reduction.
        node.move = node.next_unpruned_move() if node.ply and node.depth > 0 else node.next_move()
        while node.ply == 0 and self.is_excluded(node.move):
            node.move = node.next_move()
        node.move_count += 1
        if node.move_count == 1 or node.depth <= 0 or not self.is_selective:
            node.search_kind = FULL_WINDOW
        else:
            node.reduction = node.reduction_of(node.move) if node.depth > 1 else 0
            node.search_kind = REDUCED if node.reduction else ZERO_WINDOW
        return node.move != movegen.NO_MOVE

    def is_excluded(self, move: int) -> bool:
        return move in self.excluded

    def back_up(self, node: Node, score: int) -> None:
        """Take in the score of the current move."""
        if node.search_kind == NULL_MOVE:
            if score >= node.beta:
                node.best_score = min(score, scores.MAX_VALUE)
            return
        # 7. A move that beats alpha is searched again: at full depth, then with the full window.
        if score > node.alpha and (
            node.search_kind == REDUCED or (node.search_kind == ZERO_WINDOW and score < node.beta)
        ):
            node.search_kind += 1
            node.must_re_search = True
            return
        node.best_score = max(node.best_score, score)
        if score <= node.alpha:
            return
        node.best_move = node.move
        if score < node.beta or node.ply == 0:
            node.alpha = score
            self.update_pv(node, node.child)
        elif node.move < movegen.FIRST_EJECTION:
            node.update_history(node.move, node.parent.move, node.depth)

    def update_pv(self, node: Node, child: Node) -> None:
        node.pv[0] = node.move
        for ply in range(child.pv_length):
            node.pv[ply + 1] = child.pv[ply]
        node.pv_length = child.pv_length + 1
        if node.ply == 0:
            self.score = node.alpha

    def close(self, node: Node) -> None:
        """Store a finished node in the transposition table."""
        if node.best_score == -scores.BEYOND:  # no legal move
            node.best_score = node.ply - scores.WIN
        if node.depth >= TABLE_DEPTH and self.is_selective:
            bound = table.EXACT if node.best_move else table.UPPER
            if node.best_score >= node.beta:
                bound = table.LOWER
            score = scores.shift_win(node.best_score, node.ply)
            self.table.store(node.key, node.best_move, score, node.depth, bound)
