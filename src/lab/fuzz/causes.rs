//! Sorts a campaign's failures by cause, so that it ends in a short list.
//!
//! What a few runs can tell comes first: the symptom, and on osrjit the guilty pass. Another runtime shows too little
//! of itself for that to be enough, so its failures are then told apart by what reduction leaves of them.

use super::Plan;
use super::ingredients::Ingredients;
use super::trial::Failure;
use crate::lab::difference::Symptom;
use crate::lab::reference::Reference;
use crate::lab::subject::{Launch, Subject};
use crate::lab::{bisect, interrupt, programs, reduce, workers};
use crate::output::warn;
use anyhow::Result;
use std::cmp::Reverse;
use std::path::PathBuf;

/// So many failures with the same signs are reduced at a time, until a round shows no new cause.
const REDUCED_PER_ROUND: usize = 10;

/// What failures of one cause have in common before they are reduced.
#[derive(Clone, PartialEq)]
pub struct Signs {
    symptom: Symptom,
    /// On osrjit, the pass; on another runtime, the scenario.
    pub place: String,
}

pub struct Small {
    pub path: PathBuf,
    pub lines: usize,
    pub ingredients: Ingredients,
    before: Ingredients,
}

pub struct Case<'a> {
    pub failure: Failure<'a>,
    pub signs: Signs,
    pub small: Option<Small>,
    /// How many earlier cases have its signs.
    rank: usize,
}

pub struct Sorter<'a> {
    pub plan: &'a Plan,
    pub quick: &'a Launch,
}

impl Sorter<'_> {
    /// Finds each failure's signs, and reduces some.
    pub fn examine<'a>(&self, failures: Vec<Failure<'a>>) -> Result<Vec<Case<'a>>> {
        let progress = workers::progress_bar(failures.len()).with_message("(sorting)");
        let all_signs =
            workers::run(failures.len(), self.plan.jobs, &progress, |index| self.signs_of(&failures[index]).map(Some))?;
        let (mut cases, mut counts) = (Vec::new(), Vec::<(Signs, usize)>::new());
        for (failure, signs) in failures.into_iter().zip(all_signs) {
            let place = counts.iter().position(|(seen, _)| *seen == signs).unwrap_or_else(|| {
                counts.push((signs.clone(), 0));
                counts.len() - 1
            });
            cases.push(Case { failure, signs, small: None, rank: counts[place].1 });
            counts[place].1 += 1;
        }
        // Each kind gets its turn before any gets a second.
        cases.sort_by_key(|case| case.rank);
        match self.plan.most_reduced {
            Some(most) => self.reduce(&mut cases, |index, _| index < most)?,
            None if self.plan.launch.runtime.is_none() => self.reduce(&mut cases, |_, case| case.rank == 0)?,
            None => self.reduce_while_causes_appear(&mut cases)?,
        }
        Ok(cases)
    }

    /// The most frequent cause first, and in each the smallest program first.
    pub fn group<'c, 'a>(&self, cases: &'c [Case<'a>]) -> Vec<Vec<&'c Case<'a>>> {
        let mut by_size = Vec::from_iter(cases);
        by_size.sort_by_key(|case| (case.small.as_ref().map_or(usize::MAX, |small| small.lines), case.failure.seed));
        let usual = Ingredients::total(cases.iter().filter_map(|case| Some(&case.small.as_ref()?.before)));
        let mut groups: Vec<Vec<&Case>> = Vec::new();
        for case in by_size {
            let likenesses =
                groups.iter().enumerate().filter_map(|(at, group)| Some((at, self.likeness(group[0], case, &usual)?)));
            match likenesses.max_by(|(_, left), (_, right)| left.total_cmp(right)) {
                Some((nearest, _)) => groups[nearest].push(case),
                None => groups.push(vec![case]),
            }
        }
        groups.sort_by_key(|group| (group[0].small.is_none(), Reverse(group.len())));
        groups
    }

    fn likeness(&self, first: &Case, case: &Case, usual: &Ingredients) -> Option<f64> {
        match (&first.small, &case.small) {
            _ if self.plan.launch.runtime.is_none() => (first.signs == case.signs).then_some(1.0),
            (None, None) => (first.signs == case.signs).then_some(1.0),
            (Some(left), Some(right)) if first.signs.symptom == case.signs.symptom => {
                left.ingredients.likeness(&right.ingredients, usual)
            }
            _ => None,
        }
    }

    fn reduce_while_causes_appear(&self, cases: &mut [Case]) -> Result<()> {
        let mut open = Vec::from_iter(cases.iter().filter(|case| case.rank == 0).map(|case| case.signs.clone()));
        for round in 0.. {
            let is_due = |case: &Case| case.rank / REDUCED_PER_ROUND == round;
            self.reduce(cases, |_, case| is_due(case) && open.contains(&case.signs))?;
            let is_new = |group: &Vec<&Case>| group[0].small.is_some() && group.iter().all(|case| is_due(case));
            open = self.group(cases).into_iter().filter(is_new).flatten().map(|case| case.signs.clone()).collect();
            if open.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn reduce(&self, cases: &mut [Case], is_chosen: impl Fn(usize, &Case) -> bool) -> Result<()> {
        let chosen = Vec::from_iter((0..cases.len()).filter(|&index| is_chosen(index, &cases[index])));
        let progress = workers::progress_bar(chosen.len()).with_message("(reducing)");
        let reduced = workers::run(chosen.len(), self.plan.jobs, &progress, |turn| {
            Ok(self.small_of(&cases[chosen[turn]].failure)?.map(|small| (chosen[turn], small)))
        })?;
        reduced.into_iter().for_each(|(index, small)| cases[index].small = Some(small));
        Ok(())
    }

    /// `None` if it fails too seldom to be reduced, which must not cost the campaign its other results.
    fn small_of(&self, Failure { program, scenario, .. }: &Failure) -> Result<Option<Small>> {
        let (path, settings) = (program.with_extension("reduced.il"), &scenario.settings);
        let attempt = || -> Result<Option<usize>> {
            let reference = Reference::new(Subject::new(program, self.quick), settings)?;
            let Some(reduced) = reduce::failure(&reference, settings, self.quick, &path)? else { return Ok(None) };
            let fresh = Reference::new(Subject::new(&path, &self.plan.launch), settings)?;
            Ok(fresh.failure(settings)?.map(|_| reduced.lines[1]))
        };
        let lines = attempt();
        interrupt::check()?;
        let lines = lines.inspect_err(|error| warn(format_args!("{} was not reduced: {error:#}", program.display())));
        let Ok(Some(lines)) = lines else { return Ok(None) };
        let ingredients_of = |program| programs::disassemble(program).map(|listing| Ingredients::of(&listing));
        Ok(Some(Small {
            ingredients: ingredients_of(&path)?,
            before: ingredients_of(program)?,
            path: path.clone(),
            lines,
        }))
    }

    fn signs_of(&self, Failure { program, scenario, difference, .. }: &Failure) -> Result<Signs> {
        let (launch, settings, symptom) = (&self.plan.launch, &scenario.settings, &difference.symptom);
        let place = if launch.runtime.is_some() {
            scenario.name.clone()
        } else {
            let reference = &Reference::new(Subject::new(program, launch), settings)?;
            let passes = crate::jit::optional_pass_names();
            let needed = bisect::Failure { reference, launch, settings, symptom }.passes_needed(passes.len())?;
            needed.checked_sub(1).map_or("no optional pass".to_owned(), |last| format!("the pass {}", passes[last]))
        };
        Ok(Signs { symptom: symptom.clone(), place })
    }
}
