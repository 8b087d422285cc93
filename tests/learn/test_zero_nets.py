import os
import zipfile
from dataclasses import replace
from itertools import product

import onnxruntime
import pytest
import torch

from proofboard.core.errors import InputError
from proofboard.core.game import Color
from proofboard.core.limits import Limits
from proofboard.gomoku import Board
from proofboard.gomoku.rules.geometry import POINT_NAMED, coordinates
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions
from proofboard.lab.play import Rules
from proofboard.lab.selfplay import SelfPlay, read_games, run_selfplay
from proofboard.learn.zero import checkpoints
from proofboard.learn.zero.architectures import Design, build, names
from proofboard.learn.zero.architectures._attention import RotaryPositions
from proofboard.learn.zero.architectures.lines import LineFilter
from proofboard.learn.zero.fitting import Descent, Fitter, advantage_weights, scheduled_rate
from proofboard.learn.zero.imitation import Course, imitate
from proofboard.learn.zero.lessons import Lessons, positions_of, read_lessons
from proofboard.learn.zero.onnx_export import sample_positions, write_onnx
from proofboard.learn.zero.positions import Positions

ARCHITECTURES = sorted({Design.of(name).architecture for name in names()})
SIZE = 9


def small(name="resnet"):
    torch.manual_seed(0)
    return build(Design.of(name, SIZE, 32, 1))


def collect(path, games, size=SIZE):
    conditions = Conditions(rules=Rules.of("gomoku", size=size), limits=Limits(nodes=200))
    run_selfplay(SelfPlay(conditions, "classic:table=1", games, (2, 5)), Runner(checkpoint=path))
    return path


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return collect(tmp_path_factory.mktemp("games") / "teacher.games", 40)


@pytest.fixture(scope="module")
def lessons(games):
    return read_lessons([games], 3, validation_share=0.25, result_share=0.3)


@pytest.mark.parametrize(
    ("name", "parameters"),
    [("cnn", 1_240_000), ("cnn_v3", 410_000), ("transformer", 270_000), ("hybrid_v1", 430_000)],
)
def test_usual_sizes(name, parameters):
    net = build(Design.of(name))
    assert (net.design.size, net.planes) == (15, 3)
    assert net.parameter_count == pytest.approx(parameters, rel=0.02)


def test_a_fitted_unit_gives_opinions_nearer_the_results_than_a_wrong_one(games):
    def values(result_share, unit):
        return read_lessons([games], 3, 0.25, result_share, unit).training.value

    errors = {unit: (values(0, unit) - values(1, unit)).square().mean() for unit in (0, 20, 20000)}
    assert errors[0] < min(errors[20], errors[20000])


def test_a_line_filter_reads_the_nine_points_of_each_line_and_no_other():
    torch.manual_seed(0)
    layer, features = LineFilter(2, 3, outside=1.0), torch.randn(1, 2, SIZE, SIZE)
    padded = torch.nn.functional.pad(features[0], [4] * 4, value=1.0)
    reach, expected = torch.arange(-4, 5), torch.zeros(3, SIZE, SIZE)
    for row, column in product(range(SIZE), repeat=2):
        for up, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
            line = padded[:, 4 + row + up * reach, 4 + column + right * reach]
            found = (layer.filter.weight[:, :, 0] * line).sum((1, 2)) + layer.filter.bias
            expected[:, row, column] += found.relu()
    assert torch.allclose(layer(features)[0], expected, atol=1e-5)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (("alexnet",), "unknown architecture 'alexnet'.*cnn_v2"),
        (("cnn", 21), "size must be"),
        (("cnn", 9, 0), "width must be"),
        (("transformer", 9, 40), "multiple of 32"),
    ],
)
def test_a_wrong_design_is_named(settings, cause):
    with pytest.raises(InputError, match=cause):
        build(Design.of(*settings))


def test_rotary_attention_depends_on_the_offset_alone():
    rotate, luck = RotaryPositions(5), torch.Generator().manual_seed(0)
    query, key = torch.randn(2, 1, 32, generator=luck).expand(2, 25, 32)
    products = (rotate(query) @ rotate(key).T).view(5, 5, 5, 5).numpy()
    assert products[0, 0, 1, 2] == pytest.approx(products[3, 1, 4, 3], abs=1e-4)
    assert products[0, 0, 1, 2] != pytest.approx(products[0, 0, 2, 1], abs=1e-2)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_a_checkpoint_gives_the_net_back(name, tmp_path):
    net = small(name).eval()
    checkpoints.save(tmp_path / "net.pt", net, {"iteration": 3})
    loaded = checkpoints.load(tmp_path / "net.pt")
    planes = torch.rand(3, net.planes, SIZE, SIZE).round()
    assert (loaded.net.design, loaded.extra) == (net.design, {"iteration": 3})
    policy, value = loaded.net(planes)
    assert (policy.shape, value.shape) == ((3, SIZE * SIZE), (3,))
    assert all(map(torch.equal, (policy, value), net(planes)))


def test_damage_to_a_checkpoint_is_named_or_harmless(tmp_path):
    path, net = tmp_path / "net.pt", small().eval()
    checkpoints.save(path, net)
    data, refused = path.read_bytes(), 0
    places = [*range(0, len(data), len(data) // 40), *range(len(data) - 300, len(data), 7)]
    flipped = [data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :] for at in places]
    for damaged in [b"", data[: len(data) // 2], *flipped]:
        path.write_bytes(damaged)
        try:
            weights = checkpoints.load(path).net.state_dict()
        except InputError as error:
            refused += str(path) in str(error)
        else:
            assert all(map(torch.equal, weights.values(), net.state_dict().values()))
    assert refused > 40


def test_loading_runs_no_code_from_the_file(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    checkpoints.save(tmp_path / "net.pt", small(), {"trap": Trap()})
    assert zipfile.is_zipfile(tmp_path / "net.pt")
    with pytest.raises(InputError, match="not a checkpoint"):
        checkpoints.load(tmp_path / "net.pt")
    assert not (tmp_path / "sprung").exists()


def test_a_later_version_is_refused(tmp_path):
    checkpoints.save(path := tmp_path / "net.pt", small())
    torch.save(torch.load(path) | {"version": 2}, path)
    with pytest.raises(InputError, match="version is 2"):
        checkpoints.load(path)


def test_planes_and_targets_are_those_of_the_board(games):
    def cell(move):
        column, row = coordinates(POINT_NAMED[move])
        return row * SIZE + column

    for game in list(read_games(games))[:6]:
        positions = positions_of(game, SIZE, 3, result_share=1)
        board = Board(game.start, size=SIZE)
        assert len(positions) == len(game.moves)
        for ply, move in enumerate(game.moves):
            own, other, last = (
                set(plane.flatten().nonzero().flatten().tolist()) for plane in positions.planes[ply]
            )
            assert own == {cell(p) for p, color in board.stones.items() if color == board.turn}
            assert other == {cell(p) for p in board.stones} - own
            assert last == {cell(board.moves[-1])}
            assert positions.policy[ply].argmax() == cell(move)
            assert positions.value[ply] == 2 * game.points(Color(board.turn)) - 1
            board.push(move)


def test_the_eight_symmetries_move_the_policy_with_the_stones():
    grid = torch.arange(SIZE * SIZE)
    same = Positions(grid.view(1, 1, SIZE, SIZE).expand(8, 2, -1, -1), grid.expand(8, -1), grid[:8])
    images = same.mirrored(torch.arange(8))
    square = grid.view(SIZE, SIZE)
    flips = [image.flip(axes) for image in (square, square.T) for axes in ((), (0,), (1,), (0, 1))]
    assert sorted(images.policy.tolist()) == sorted(image.flatten().tolist() for image in flips)
    assert torch.equal(images.planes[:, 1].flatten(1), images.policy)


def test_no_game_is_on_both_sides_of_the_split(games, lessons):
    def stones(positions):
        return {planes.numpy().tobytes() for planes in positions.planes if planes[:2].sum() > 5}

    twice = read_lessons([games, games], 3, 0.25, 0.3)
    assert len(twice.validation) == 2 * len(lessons.validation)
    assert not stones(twice.training) & stones(twice.validation)


def test_games_of_two_sizes_are_refused(games, tmp_path):
    with pytest.raises(InputError, match=r"one board size, not of \[7, 9\]"):
        read_lessons([games, collect(tmp_path / "small.games", 1, size=7)], 3, 0.25, 0.3)


def test_norms_and_biases_do_not_decay():
    net = small("transformer")
    decayed, spared = Fitter(net, Descent(weight_decay=0.1)).optimiser.param_groups
    offsets = {
        id(weights)
        for module in net.modules()
        for name, weights in module.named_parameters(recurse=False)
        if name == "bias" or "Norm" in type(module).__name__
    }
    assert (decayed["weight_decay"], spared["weight_decay"]) == (0.1, 0)
    assert set(map(id, spared["params"])) == offsets


def test_the_rate_warms_up_then_follows_a_cosine():
    rates = [scheduled_rate(1.0, progress, 0.2) for progress in (0.1, 0.2, 0.6, 1.0, 1.5)]
    assert rates == pytest.approx([0.5, 1.0, 0.51, 0.02, 0.02])


def test_advantage_weights_are_clipped():
    low, middle, high = advantage_weights(torch.tensor([-1.0, 0.0, 2.0]), clip=2.0).tolist()
    assert (low / middle, high / middle) == pytest.approx((0.367879, 2.0), abs=1e-5)


def test_imitation_stops_early_and_keeps_the_best_net(lessons):
    few = Lessons(lessons.training[:12], lessons.validation[:64])
    course, checks = Course(epochs=400, batch=12, rate=0.02, checks=40, patience=2), []
    best = imitate(Fitter(small("cnn"), Descent()), few, course, checks.append)
    assert [check.is_best for check in checks[-3:]] == [True, False, False]
    assert len(checks) < course.checks
    assert Fitter(best, Descent()).judge(few.validation) == checks[-3].validation


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_a_net_learns_and_its_onnx_file_agrees_with_pytorch(name, lessons, tmp_path):
    net, checks = small(name), []
    training = replace(lessons.training, planes=lessons.training.planes[:, : net.planes])
    validation = replace(lessons.validation, planes=lessons.validation.planes[:, : net.planes])
    course = Course(epochs=2, batch=32, rate=0.01, checks=1)
    net = imitate(Fitter(net, Descent()), Lessons(training, validation), course, checks.append)
    assert checks[0].validation.policy_loss < 3.6  # a guess among the free points costs about 4

    planes = sample_positions(SIZE, net.planes, 33, seed=1).planes.float()
    with torch.no_grad():
        policy, value = net(planes)
    for quantised, tolerance in [(True, 0.04), (False, 1e-5)][: 1 + (name == "hybrid_v1")]:
        write_onnx(net, path := tmp_path / "net.onnx", quantised=quantised)
        answers = onnxruntime.InferenceSession(path).run(None, {"planes": planes.numpy()})
        its_policy, its_value = map(torch.from_numpy, answers)
        assert (its_policy.softmax(1) - policy.softmax(1)).abs().sum(1).mean() / 2 < tolerance
        assert (its_value - value).abs().mean() < tolerance
        assert b".py" not in path.read_bytes()
