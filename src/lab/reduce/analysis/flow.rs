//! Follows the stack through a body: which lines are reached, and whether an edit has left it balanced.

use super::stack_effect::{self, Kind, Push};
use crate::asm::disassemble::listing::{Body, Handler, Label, Line};
use crate::metadata::opcodes::Op;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A stack, as its top value in [`Flow::values`]. Stacks share what lies below, so each costs one value.
#[derive(Clone, Copy)]
struct Stack {
    depth: usize,
    top: usize,
}

const EMPTY: Stack = Stack { depth: 0, top: 0 };

/// What one reached line does to the stack.
#[derive(Clone, Copy)]
pub struct Step {
    before: Stack,
    pub pops: usize,
    pub pushes: usize,
    /// The kind of what it pushes.
    pub result: Option<Kind>,
}

impl Step {
    pub fn depth(&self) -> usize {
        self.before.depth
    }

    pub fn leaves_nothing(&self) -> bool {
        self.depth() + self.pushes == self.pops
    }
}

pub struct Flow {
    /// For each line; `None` where it is not reached.
    pub steps: Vec<Option<Step>>,
    /// Each value's kind, and the stack below it.
    values: Vec<(Kind, Stack)>,
}

impl Flow {
    /// `None` if the stack underflows or differs at a join, or if control falls out of a region or the method.
    pub fn of(body: &Body) -> Option<Flow> {
        let places = label_places(body);
        let mut flow = Flow { steps: vec![None; body.lines.len()], values: Vec::new() };
        let caught = flow.push(EMPTY, Kind::Object);
        let mut pending = vec![(0, EMPTY)];
        let mut walls = HashSet::new();
        for clause in &body.clauses {
            let stack = if matches!(clause.kind, Handler::Finally | Handler::Fault) { EMPTY } else { caught };
            for start in clause.filter().into_iter().chain([clause.handler[0]]) {
                pending.push((*places.get(&start)?, stack));
                walls.insert(start);
            }
            walls.extend([clause.protected[1], clause.handler[1]]);
        }

        while let Some((at, before)) = pending.pop() {
            let line = body.lines.get(at)?;
            if let Some(known) = flow.steps[at] {
                (known.depth() == before.depth).then_some(())?;
                continue;
            }
            let (pops, push) = stack_effect::of(line, body)?;
            let (mut after, mut operand) = (before, None);
            for _ in 0..pops {
                let (kind, below) = *flow.values.get(after.top).filter(|_| after.depth > 0)?;
                // A number that is added to an address gives an address, on whichever side it stands.
                let is_wider = |later: &Kind| *later == Kind::Other || *later == Kind::Native && kind == Kind::Int32;
                let wider = operand.filter(|later| is_wider(later) && !stack_effect::family(line).starts_with("sh"));
                (after, operand) = (below, wider.or(Some(kind)));
            }
            let (pushes, result) = match push {
                Push::Nothing => (0, None),
                Push::One(kind) => (1, Some(kind)),
                Push::LikeOperand(times) => (times, operand),
            };
            for _ in 0..pushes {
                after = flow.push(after, result?);
            }
            flow.steps[at] = Some(Step { before, pops, pushes, result });

            match line {
                Line::Instruction(Op::Leave | Op::LeaveS, _) => after = EMPTY,
                Line::Instruction(Op::Ret | Op::Endfilter, _) if after.depth > 0 => return None,
                _ => {}
            }
            for target in line.targets() {
                pending.push((*places.get(target)?, after));
            }
            if stack_effect::falls_through(line) {
                if matches!(body.lines.get(at + 1), Some(Line::Label(label)) if walls.contains(label)) {
                    return None;
                }
                pending.push((at + 1, after));
            }
        }
        Some(flow)
    }

    fn push(&mut self, below: Stack, kind: Kind) -> Stack {
        self.values.push((kind, below));
        Stack { depth: below.depth + 1, top: self.values.len() - 1 }
    }

    /// The kinds of the values that a step pops, the first operand first.
    pub fn operands(&self, step: &Step) -> Vec<Kind> {
        let values =
            std::iter::successors(Some(self.values[step.before.top]), |(_, below)| Some(self.values[below.top]));
        let mut kinds = Vec::from_iter(values.take(step.pops).map(|(kind, _)| kind));
        kinds.reverse();
        kinds
    }

    /// The lines that give each operand of the instruction at line `at`.
    pub fn operand_spans(&self, body: &Body, at: usize) -> Option<Vec<Range<usize>>> {
        let step = self.steps[at]?;
        let (mut spans, mut end) = (Vec::new(), with_prefixes(body, at).start);
        for depth in (step.depth() - step.pops..step.depth()).rev() {
            let start = self.steps[..end].iter().rposition(|step| step.is_some_and(|step| step.depth() <= depth))?;
            spans.push(start..end);
            end = start;
        }
        spans.reverse();
        Some(spans)
    }
}

pub fn with_prefixes(body: &Body, at: usize) -> Range<usize> {
    at - body.lines[..at].iter().rev().take_while(|line| stack_effect::is_prefix(line)).count()..at + 1
}

pub fn label_places(body: &Body) -> HashMap<Label, usize> {
    let lines = body.lines.iter().enumerate();
    lines.filter_map(|(at, line)| if let Line::Label(label) = line { Some((*label, at)) } else { None }).collect()
}

/// The body without the code that is never reached and the clauses that protect none. `None` if it is unbalanced.
pub fn tidy(mut body: Body) -> Option<Body> {
    loop {
        let mut steps = Flow::of(&body)?.steps.into_iter();
        let deepest = steps.as_slice().iter().flatten().map(Step::depth).max();
        body.max_stack = deepest.unwrap_or_default().try_into().ok()?;
        body.lines.retain(|line| steps.next().flatten().is_some() || matches!(line, Line::Label(_)));
        let (mut instructions, mut instructions_before) = (0, HashMap::new());
        for line in &body.lines {
            match line {
                Line::Label(label) => drop(instructions_before.insert(*label, instructions)),
                _ => instructions += 1,
            }
        }
        let count = body.clauses.len();
        body.clauses.retain(|clause| {
            let [start, end] = clause.protected.map(|label| instructions_before.get(&label));
            start != end
        });
        if body.clauses.len() == count {
            body.drop_unused_labels();
            return Some(body);
        }
    }
}

/// The runs of lines that start and end with an empty stack.
pub fn statements(body: &Body) -> Vec<Range<usize>> {
    let steps = Flow::of(body).map(|flow| flow.steps).unwrap_or_default();
    let (mut statements, mut start) = (Vec::new(), None);
    for (at, (line, step)) in body.lines.iter().zip(steps).enumerate() {
        let Some(step) = step.filter(|_| !matches!(line, Line::Label(_))) else { continue };
        if step.depth() == 0 {
            start.get_or_insert(at);
        }
        if step.leaves_nothing() && !stack_effect::is_prefix(line) {
            statements.extend(start.take().map(|start| start..at + 1));
        }
    }
    statements
}
