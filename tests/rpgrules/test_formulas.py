from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgrules.engine import Dice, Formula, FormulaError

NAMES = {"def": 4, "int": 3, "str": 9, "a.atk": 15}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("def + int * 2 + str", 19),
        ("0.29 * 100", 29),
        ("1 / 3 * 3", 1),
        ("20 - 8 - 36 / 2 / 2", 3),
        ("a.atk * 1.5", Fraction(45, 2)),
        ("2 * -3 - -1", -5),
        ("--2", 2),
        ("4 + str / (def - 4)", 4),
        ("floor(-7 / 2) + ceil(7 / 2) * abs(-10)", 36),
        ("min(5, 2, 7) + max(1, 8, 3)", 10),
        ("1 + 1 == 2", 1),
        ("(1 < 1) + (1 <= 1) * 2 + (2 > 1) * 4 + (1 >= 2) * 8 + (1 != 2) * 16", 22),
        ("if(str >= 9, 7, 1) + if(0, 100, 10)", 17),
        ("1000000000 * 10 / 10", 10**8),
        ("-99999999999999999999", -(10**9)),
        ("(" * 16 + "1" + ")" * 16, 1),
        ("+".join("1" * 128) + " ", 128),
        ("-" * 255 + "1", -1),
        ("ｆｌｏｏｒ（ＳＴＲ　／　２）＋１．５", Fraction(11, 2)),
        ("\tMax(Str，2) × 2 ÷ 3 − 1\r\n", 5),
        ("a。atk ≥ 1。5", 1),
    ],
)
def test_a_formula_has_its_exact_value(text, value):
    result = Formula(text).exact(NAMES)
    assert (result, isinstance(result, float)) == (value, False)


@pytest.mark.parametrize(
    ("text", "column", "advice"),
    [
        ("", 1, "empty"),
        ("str +  ", 6, "ends too soon"),
        ("str ** 2", 6, "no powers"),
        ("3²", 2, "no powers"),
        ("2 level", 3, "operator"),
        ("1e3", 2, "operator"),
        ("+1", 1, "Put a number"),
        ("10%", 3, "decimal"),
        ("1,5", 2, "0.5"),
        (".5", 1, "0.5"),
        ("min(str, 1,000)", 11, "1000"),
        ("1 < 2 < 3", 7, "brackets of its own"),
        ("str = 2", 5, "=="),
        ("2 * (1 + (3)", 5, "never closed"),
        ("1 + 2)", 6, "closes nothing"),
        ("1 + flor(2)", 5, "“floor”"),
        ("max(1)", 1, "max(x, y, …)"),
        ("if(1, 2)", 1, "if(test, then, else)"),
        ("__import__('os')", 12, "only numbers"),
        ("１＋力量", 3, "only numbers"),
        ("1" * 257, 257, "256"),
        ("(" * 17 + "1" + ")" * 17, 17, "16"),
        ("+".join(["rand(1,2)"] * 9), 81, "8 times"),
    ],
)
def test_a_fault_has_its_column_and_a_fix(text, column, advice):
    with pytest.raises(FormulaError) as caught:
        Formula(text)
    assert caught.value.column == column
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    ("text", "value", "draws"),
    [
        ("rand(0, 4.5)", 4, 1),
        ("rand(7.5, 2)", 7, 1),
        ("if(1, 5, rand(1, 6))", 5, 0),
        ("rand(1, 20) - rand(1, 20)", 7, 2),
        ("+".join(["rand(1,1)"] * 8), 8, 8),
    ],
)
def test_rand_takes_one_draw_from_left_to_right(text, value, draws):
    dice = Dice(pinned=(9, 2))
    assert (Formula(text).exact({}, dice.roll), dice.drawn) == (value, draws)


def test_a_seed_repeats_its_rolls_and_covers_the_range():
    first, again, other = (
        [dice.roll(1, 6) for _ in range(60)] for dice in (Dice(1), Dice(1), Dice(-1))
    )
    assert first == again != other
    assert set(first) == {1, 2, 3, 4, 5, 6}


PIECES = [*"+-*/(),.<>=!１（ ", "0", "7", "1.5", "str", "a.atk", "if(", "rand(", "max(", "floor("]
well_formed = st.recursive(
    st.sampled_from(["0", "3", "0.7", "999999999", "str"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{}*{}", "{}/{}", "({}-{})", "-{}", "({}<{})", "rand({},{})", "ceil({})"]),
        inner,
        inner,
    ),
    max_leaves=12,
)


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | well_formed)
def test_any_text_gives_a_bounded_value_or_a_clear_error(text):
    try:
        formula = Formula(text)
    except FormulaError as error:
        column, advice = error.column, error.fix.say()
    else:
        names = {use.name: 7 for use in formula.names}
        assert abs(formula.exact(names, Dice().roll)) <= 10**9
        assert Formula(formula.text).tree == formula.tree
        return
    assert 1 <= column <= len(text) + 1
    assert advice
