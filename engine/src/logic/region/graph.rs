//! Finding the regions that a few cells cut off from the rest of the grid.
//!
//! Runs are the nodes of a graph, and each open cell is an edge between its two runs. Give each
//! edge outside a spanning tree a random label, and each tree edge the XOR of the labels whose
//! cycles pass through it. Every cycle crosses a cut an even number of times, so some edges form
//! a cut just when their labels XOR to zero. A region's sums are then worked out from scratch,
//! so a chance collision could not give a false step.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Leftover, Part, Portion, Region};
use crate::logic::techniques::View;
use crate::{CellId, Direction};

/// Looking for cuts of three cells takes quadratic time, so it stops at this many open cells.
const MOST_EDGES_FOR_THREE: usize = 900;

/// Across sums less down sums, nodes, and nodes without a clue.
type Tally = [i32; 3];

#[derive(Default)]
struct Node {
    /// `None` for a run without a clue, which no region can include.
    part: Option<Part>,
    edges: Vec<usize>,
    /// The node's subtree is `order[entered..entered + tally[1]]`.
    entered: Option<usize>,
    tally: Tally,
    root: usize,
}

struct Edge {
    cell: CellId,
    /// The across node and the down node.
    ends: [usize; 2],
    label: u64,
    /// The lower end of a tree edge.
    child: Option<usize>,
}

pub(in crate::logic) struct RunGraph<'a> {
    view: View<'a>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The nodes in depth-first order.
    order: Vec<usize>,
}

/// The smaller side of a cut: its leftovers add up, with their signs, to `total`.
pub(in crate::logic) struct Cut<'a> {
    pub(in crate::logic) leftovers: &'a [Leftover],
    pub(in crate::logic) total: i32,
    edges: &'a [usize],
    has_root: bool,
}

impl<'a> RunGraph<'a> {
    /// The graph whose edges are the open cells that `joins` accepts.
    pub(in crate::logic) fn new(view: View<'a>, joins: impl Fn(CellId) -> bool) -> RunGraph<'a> {
        let grid = view.grid;
        let mut graph = RunGraph { view, nodes: Vec::new(), edges: Vec::new(), order: Vec::new() };
        let mut ends = vec![[0; 2]; grid.cells().len()];
        for rule in grid.rules() {
            let side = usize::from(grid.rule(rule).direction() == Some(Direction::Down));
            let parts = match view.run(rule) {
                Some(run) if run.open().is_empty() => continue,
                Some(run) => match Part::halves(grid, &run) {
                    Some(halves) => halves.map(Some).into(),
                    None => vec![Part::whole(grid, &run)],
                },
                None => vec![None],
            };
            for part in parts {
                for cell in part.as_ref().map_or(grid.cells_of(rule), |part| &part.cells) {
                    ends[cell.index()][side] = graph.nodes.len();
                }
                let tally = part
                    .as_ref()
                    .map_or([0, 1, 1], |part| [[1, -1][side] * i32::from(part.sum), 1, 0]);
                graph.nodes.push(Node { part, tally, ..Node::default() });
            }
        }
        for cell in grid.cells().filter(|&cell| view.position.is_open(cell) && joins(cell)) {
            let ends = ends[cell.index()];
            ends.iter().for_each(|&end| graph.nodes[end].edges.push(graph.edges.len()));
            graph.edges.push(Edge { cell, ends, label: 0, child: None });
        }
        graph.grow_trees();
        graph
    }

    fn grow_trees(&mut self) {
        let mut parent_edges = vec![None; self.nodes.len()];
        for root in 0..self.nodes.len() {
            let mut stack = vec![(root, None)];
            while let Some((at, edge)) = stack.pop() {
                if self.nodes[at].entered.is_none() {
                    (self.nodes[at].entered, self.nodes[at].root) = (Some(self.order.len()), root);
                    self.order.push(at);
                    parent_edges[at] = edge;
                    let onward = |&edge: &usize| (self.other_end(edge, at), Some(edge));
                    stack.extend(self.nodes[at].edges.iter().map(onward));
                    edge.into_iter().for_each(|edge: usize| self.edges[edge].child = Some(at));
                }
            }
        }
        let mut labels = ChaCha8Rng::seed_from_u64(45);
        let mut passing = vec![0; self.nodes.len()];
        for edge in self.edges.iter_mut().filter(|edge| edge.child.is_none()) {
            edge.label = labels.next_u64();
            edge.ends.iter().for_each(|&end| passing[end] ^= edge.label);
        }
        for &at in self.order.iter().rev() {
            if let Some(edge) = parent_edges[at] {
                let (parent, tally) = (self.other_end(edge, at), self.nodes[at].tally);
                self.edges[edge].label = passing[at];
                passing[parent] ^= passing[at];
                (0..3).for_each(|item| self.nodes[parent].tally[item] += tally[item]);
            }
        }
    }

    fn other_end(&self, edge: usize, node: usize) -> usize {
        let [across, down] = self.edges[edge].ends;
        if across == node { down } else { across }
    }

    /// Visits each cut of one cell, or of up to three, that does not contain a smaller cut.
    pub(in crate::logic) fn cuts(&self, most_cells: usize, visit: &mut dyn FnMut(&Cut)) {
        let label = |edge: usize| self.edges[edge].label;
        let (bridges, rest): (Vec<usize>, Vec<usize>) =
            (0..self.edges.len()).partition(|&edge| label(edge) == 0);
        bridges.iter().for_each(|&edge| self.weigh(&[edge], visit));
        if most_cells == 1 {
            return;
        }
        // The labels are random already, so their low bits serve as a hash.
        let slots = (4 * rest.len()).next_power_of_two();
        let slot = |label: u64| (label % slots as u64) as usize;
        let mut earlier: Vec<Vec<usize>> = vec![Vec::new(); slots];
        for (at, &second) in rest.iter().enumerate() {
            let with_label = |wanted: u64| {
                earlier[slot(wanted)].iter().filter(move |&&edge| label(edge) == wanted)
            };
            with_label(label(second)).for_each(|&first| self.weigh(&[first, second], visit));
            if rest.len() <= MOST_EDGES_FOR_THREE {
                for &third in &rest[at + 1..] {
                    let firsts = with_label(label(second) ^ label(third));
                    firsts.for_each(|&first| self.weigh(&[first, second, third], visit));
                }
            }
            earlier[slot(label(second))].push(second);
        }
    }

    /// Whether the way from a node to its root crosses the cut an odd number of times.
    fn is_beyond(&self, edges: &[usize], node: usize) -> bool {
        let entered = self.nodes[node].entered.unwrap_or_default();
        let holds = |child: &Node| {
            child
                .entered
                .is_some_and(|start| (start..start + child.tally[1] as usize).contains(&entered))
        };
        edges
            .iter()
            .filter_map(|&edge| self.edges[edge].child)
            .filter(|&child| holds(&self.nodes[child]))
            .count()
            % 2
            == 1
    }

    fn root_of(&self, edges: &[usize]) -> &Node {
        &self.nodes[self.nodes[self.edges[edges[0]].ends[0]].root]
    }

    /// Adds up both sides of a cut from the subtrees' tallies, and visits the one to use.
    fn weigh(&self, edges: &[usize], visit: &mut dyn FnMut(&Cut)) {
        let (mut beyond, mut near) = ([0; 3], self.root_of(edges).tally);
        for child in edges.iter().filter_map(|&edge| self.edges[edge].child) {
            let sign = if self.is_beyond(edges, child) { 1 } else { -1 };
            for (item, amount) in self.nodes[child].tally.iter().enumerate() {
                beyond[item] += sign * amount;
                near[item] -= sign * amount;
            }
        }
        let has_root = beyond[2] > 0 || (near[2] == 0 && near[1] < beyond[1]);
        let [total, nodes, unclued] = if has_root { near } else { beyond };
        // One run alone is for the techniques of the lower tiers.
        if unclued > 0 || nodes < 2 {
            return;
        }
        let mut leftovers = [(CellId(0), 0); 3];
        for (leftover, &edge) in leftovers.iter_mut().zip(edges) {
            let Edge { cell, ends: [across, _], .. } = self.edges[edge];
            *leftover = (cell, if self.is_beyond(edges, across) != has_root { 1 } else { -1 });
        }
        visit(&Cut { leftovers: &leftovers[..edges.len()], total, edges, has_root });
    }

    /// The runs on a cut's side. The two halves of a run become one part again.
    pub(in crate::logic) fn region(&self, cut: &Cut) -> Option<Region> {
        let root = self.root_of(cut.edges).root;
        let mut parts: Vec<Part> = Vec::new();
        for (at, node) in self.nodes.iter().enumerate() {
            if node.root == root && self.is_beyond(cut.edges, at) != cut.has_root {
                let part = node.part.clone()?;
                match parts.last_mut().filter(|last| last.rule == part.rule) {
                    Some(last) => *last = Part::whole(self.view.grid, &self.view.run(part.rule)?)?,
                    None => parts.push(part),
                }
            }
        }
        let is_one_run = parts.len() == 1 && parts[0].portion == Portion::Whole;
        (!is_one_run).then_some(Region { parts })
    }
}
