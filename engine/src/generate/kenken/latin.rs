//! Random Latin squares, by the walk of Jacobson and Matthews, which favours none of them.

use crate::generate::dice::Dice;
use crate::{Digit, Solution};

/// For each row, column and digit, 1 if that digit is there. One entry may be −1 on the way.
type Cube = [[[i8; 9]; 9]; 9];

pub(super) fn square(size: usize, dice: &mut Dice) -> Solution {
    let mut cube: Cube = [[[0; 9]; 9]; 9];
    for at in 0..size * size {
        cube[at / size][at % size][(at / size + at % size) % size] = 1;
    }
    // A random length, since on the smallest board squares come round in turn.
    for _ in 0..2 * size * size + dice.below(size * size) {
        let (row, col) = (dice.below(size), dice.below(size));
        let mut at = [row, col, dice.below(size)];
        while cube[at[0]][at[1]][at[2]] != 1 {
            let across = shift(&mut cube, at, size, dice);
            if cube[across[0]][across[1]][across[2]] == 0 {
                break;
            }
            at = across;
        }
    }
    let digit = |at: usize| cube[at / size][at % size].iter().position(|&entry| entry == 1);
    (0..size * size).filter_map(|at| Digit::new(digit(at)? as u8 + 1)).collect()
}

/// Adds one at `at` and restores every total round a box. Returns the far corner, which lost one.
fn shift(cube: &mut Cube, at: [usize; 3], size: usize, dice: &mut Dice) -> [usize; 3] {
    let mut far = at;
    // Each line through an entry of −1 has two entries of 1.
    let choices = if cube[at[0]][at[1]][at[2]] < 0 { 2 } else { 1 };
    for axis in 0..3 {
        let holds = |&along: &usize| {
            let mut place = at;
            place[axis] = along;
            cube[place[0]][place[1]][place[2]] == 1
        };
        far[axis] = (0..size).filter(holds).nth(dice.below(choices)).unwrap_or(0);
    }
    for corner in 0..8_u32 {
        let [row, col, digit] =
            [0, 1, 2].map(|axis| if corner >> axis & 1 == 0 { at } else { far }[axis]);
        cube[row][col][digit] += if corner.count_ones() % 2 == 0 { 1 } else { -1 };
    }
    far
}
