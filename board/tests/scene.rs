//! Boards as shapes, and as SVG.

use fortyfive_board::Highlight;
use fortyfive_board::scene::{Colour, Ink, Overlay, Rect, Role, Scene, Shape};
use fortyfive_engine::kenken::{Cage, Operator};
use fortyfive_engine::{Cell, Digit, Digits, Puzzle, formats};

const SQUARE: &str = "# 4\\ 3\\\n\\3 . .\n\\4 . .";

fn square() -> Puzzle {
    formats::read(SQUARE).unwrap()
}

fn texts(scene: &Scene, role: Role) -> Vec<(i32, i32, &str)> {
    let texts = scene.shapes(role).iter().filter_map(|shape| match shape {
        Shape::Text { x, y, text } => Some((*x, *y, text.as_str())),
        _ => None,
    });
    texts.collect()
}

#[test]
fn across_clues_are_above_the_diagonal_and_down_clues_below() {
    let scene =
        Scene::of(&formats::read("# # 3\\\n# 1\\2 .\n\\2 . .").unwrap(), &Overlay::default());
    let in_r1c1 = |&(x, y, _): &(i32, i32, &str)| (x / 60, y / 60) == (1, 1);
    let clues = texts(&scene, Role::Clue).into_iter().filter(in_r1c1);
    let sides: Vec<_> = clues.map(|(x, y, text)| (text, x > y)).collect();
    assert_eq!(sides, [("2", true), ("1", false)]);
}

#[test]
fn a_mark_has_one_place_and_gives_way_to_a_digit() {
    let cell = Cell::new(1, 1);
    let with = |marks, digits| {
        let marks = vec![(cell, Digits::parse(marks).unwrap())];
        Scene::of(&square(), &Overlay { marks, digits, ..Overlay::default() })
    };
    let (alone, among) = (with("9", Vec::new()), with("159", Vec::new()));
    assert_eq!(texts(&alone, Role::Mark), texts(&among, Role::Mark)[2..]);
    assert_eq!(with("159", vec![(cell, Digit::NINE, Ink::Entry)]).shapes(Role::Mark), []);
}

#[test]
fn a_crop_leaves_out_the_rest_and_keeps_the_numbers() {
    let crop = Some((Cell::new(2, 1), Cell::new(9, 9)));
    let digits = vec![(Cell::new(1, 1), Digit::NINE, Ink::Entry)];
    let scene = Scene::of(&square(), &Overlay { crop, digits, ..Overlay::default() });
    assert_eq!(
        scene.shapes(Role::Ground),
        [Shape::Rect(Rect { x: 60, y: 120, width: 120, height: 60 })]
    );
    assert_eq!(texts(&scene, Role::Number).iter().map(|text| text.2).collect::<String>(), "122");
    assert!(scene.shapes(Role::Entry).is_empty() && scene.shapes(Role::Clue).is_empty());
}

#[test]
fn a_half_made_kenken_has_borders_round_its_cages_only() {
    let cells = vec![Cell::new(2, 2), Cell::new(1, 2), Cell::new(1, 1)];
    let cage = Cage { operator: Operator::Multiply, target: 12, cells };
    let scene = Scene::of_cages(3, &[cage], &[], &Overlay::default());
    assert_eq!(texts(&scene, Role::Target), [(67, 78, "12×")]);
    // Four sides of the board, and six of the L.
    assert_eq!(scene.shapes(Role::CageBorder).len(), 10);
    let width = |shape: &Shape| if let Shape::Rect(rect) = shape { rect.width } else { 0 };
    assert_eq!(scene.shapes(Role::Uncaged).iter().map(width).sum::<i32>(), 6 * 60);
}

#[test]
fn a_lit_board_as_a_file() {
    let (puzzle, mut overlay) = (square(), Overlay::default());
    let grid = puzzle.grid();
    let [first, last] = [grid.cells().next().unwrap(), grid.cells().next_back().unwrap()];
    let [one, two] = [1, 2].map(|value| Digit::new(value).unwrap());
    let highlight = Highlight {
        rules: grid.lines_of(first).to_vec(),
        key: vec![first],
        marks: vec![(first, one)],
        struck: vec![(first, two)],
        placed: vec![(last, one)],
        ..Highlight::default()
    };
    overlay.add_highlight(&grid, &highlight);
    overlay.labels.push((Cell::new(1, 2), "<a>".into()));
    insta::assert_snapshot!(Scene::of(&puzzle, &overlay).standalone_svg());
}

#[test]
fn pictures_have_the_colours_of_the_light_theme() {
    let board = include_str!("../../static/css/core/50-board.css");
    let css = [include_str!("../../static/css/core/00-tokens.css"), board].concat();
    // On paper these two are plain white.
    for colour in
        Colour::ALL.iter().filter(|colour| ![Colour::Cell, Colour::ClueInk].contains(colour))
    {
        let [red, green, blue] = colour.rgb();
        let declaration =
            format!("--{}: light-dark(#{red:02x}{green:02x}{blue:02x},", colour.token());
        assert!(css.contains(&declaration), "the theme has no {declaration}");
    }
}
