//! The order of the edits: those that remove most for a run come first.

use super::analysis::calls::Calls;
use super::analysis::{flow, names};
use super::edits::declarations::{Declarations, Role};
use super::edits::expressions::{self, Edit, Replacement};
use super::edits::{checksums, inlining, libraries, lighter, locals, signatures, statements};
use super::program::{Defined, Program};
use super::search::Search;
use crate::asm::disassemble::listing::{Body, Line};
use anyhow::Result;

/// How the label of an edit within a statement starts.
const OF_EXPRESSION: &str = "within";

/// An edit of a whole program that is about one method.
type MethodEdit = fn(&Program, &Defined) -> Option<Program>;

impl Search<'_> {
    pub fn shrink(&mut self) -> Result<()> {
        self.run(|search| {
            search.remove_declarations(&[Role::Idle])?;
            search.print_checksummed_values()
        })?;
        self.find_guilty()?;

        // While the very same value has to be wrong, Tier0 alone refuses most cuts, and the failure can't change.
        let is_held = self.oracle.hold_result(&self.best)?;
        self.run(Self::make_large_cuts)?;
        self.find_guilty()?;
        self.oracle.release_result(&self.best)?;
        if is_held {
            self.forget();
        }

        self.make_all_cuts()?;
        let cuts = self.cuts;
        self.attempt_edit(|search| checksums::printing_results(&search.best, search.oracle.guilty()))?;
        if self.cuts > cuts {
            self.needed.clear();
            self.make_all_cuts()?;
        }
        self.attempt_edit(|search| search.best.relabelled())
    }

    fn attempt_edit(&mut self, edit: impl Fn(&Self) -> Option<Program>) -> Result<()> {
        self.run(|search| edit(search).map_or(Ok(()), |candidate| search.attempt(candidate).map(drop)))
    }

    fn make_all_cuts(&mut self) -> Result<()> {
        loop {
            self.until_no_gain(|search| {
                search.until_no_gain(Self::make_large_cuts)?;
                search.run(Self::make_small_cuts)
            })?;
            // A statement or a declaration may have been needed only by what has gone since.
            let cuts = self.cuts;
            self.needed.retain(|label| label.starts_with(OF_EXPRESSION));
            self.run(Self::make_large_cuts)?;
            if self.cuts == cuts {
                return Ok(());
            }
        }
    }

    fn until_no_gain(&mut self, pass: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            let cuts = self.cuts;
            self.run(&pass)?;
            if self.cuts == cuts {
                return Ok(());
            }
        }
    }

    /// Once it is small, a guilty method would be inlined, and folded with its arguments.
    fn find_guilty(&mut self) -> Result<()> {
        if !self.oracle.guilty().is_empty() {
            return Ok(());
        }
        self.oracle.find_guilty(&self.best)?;
        self.run(|search| {
            let mut candidate = search.best.clone();
            for method in search.best.methods().filter(|it| it.is_among(search.oracle.guilty()) && !it.is_entry_point())
            {
                let implementation = &mut signatures::head_in(&mut candidate, &method).implementation;
                if !names::has_word(implementation, "noinlining") {
                    *implementation = implementation.replace("aggressiveinlining ", "") + "noinlining ";
                }
            }
            search.attempt(candidate).map(drop)
        })
    }

    fn make_large_cuts(&mut self) -> Result<()> {
        // What these no longer call goes in one sweep.
        let (guilty, calls) = (self.oracle.guilty(), Calls::of(&self.best));
        let leaders = calls.callers_of(|it| if guilty.is_empty() { it.is_entry_point() } else { it.is_among(guilty) });
        let leaders = Vec::from_iter(leaders.iter().rev().map(Defined::key));
        for key in &leaders {
            self.remove_statements(key)?;
            self.remove_declarations(&[Role::Idle])?;
        }
        self.remove_declarations(&[Role::Idle, Role::Implicit])?;
        self.empty_bodies()?;
        self.remove_declarations(&[Role::Idle])?;
        for key in self.keys().iter().filter(|key| !leaders.contains(key)) {
            self.remove_statements(key)?;
        }
        self.remove_declarations(&[Role::Idle, Role::Implicit])?;
        self.remove_unused_locals()
    }

    fn make_small_cuts(&mut self) -> Result<()> {
        self.print_checksummed_values()?;
        self.merge_libraries()?;
        for key in self.keys() {
            self.remove_parameters(&key)?;
        }
        self.edit_methods("specialize", signatures::specialized)?;
        self.edit_methods("drop the result of", signatures::without_result)?;
        for key in self.keys() {
            self.remove_exits(&key)?;
            self.simplify_instructions(&key)?;
            self.forward_locals(&key)?;
            self.remove_declarations(&[Role::Idle])?;
        }
        self.edit_methods("inline", inlining::inlined)
    }

    /// The methods, callers before their callees.
    fn keys(&self) -> Vec<String> {
        let reached = Calls::of(&self.best).callees_of(|method| method.is_entry_point());
        let others = self.best.methods().filter(|method| reached.iter().all(|it| it.place != method.place));
        let waiting = self.waiting();
        reached.iter().copied().chain(others).map(|method| method.key()).filter(|key| !waiting.contains(key)).collect()
    }

    /// The methods that wait for Tier1, and their callees. What is left of them after a cut would do so only by luck.
    fn waiting(&self) -> Vec<String> {
        let all = Calls::of(&self.best).callees_of(|method| self.oracle.may_race && method.waits());
        // Then they are the test itself.
        if all.iter().any(|method| method.is_among(self.oracle.guilty())) {
            Vec::new()
        } else {
            all.iter().map(Defined::key).collect()
        }
    }

    /// Makes text of each library that still gives the failure as text, and saves the program for the first time.
    pub fn open_libraries(&mut self) -> Result<()> {
        self.run(|search| {
            for (name, _) in search.best.closed_libraries.clone() {
                search.attempt_once(format!("open {name}"), |search| Ok(libraries::opened(&search.best, &name)))?;
            }
            Ok(())
        })?;
        self.save()
    }

    fn merge_libraries(&mut self) -> Result<()> {
        self.attempt(libraries::without_unused(&self.best))?;
        for name in Vec::from_iter(self.best.units[1..].iter().map(|unit| unit.name.clone())) {
            libraries::merged(&self.best, &name).map(|candidate| self.attempt(candidate)).transpose()?;
        }
        Ok(())
    }

    fn print_checksummed_values(&mut self) -> Result<()> {
        let start = self.best.clone();
        let sinks = checksums::sinks(&start);
        if !sinks.is_empty() {
            self.oracle.allow_slower();
        }
        let sinks = sinks.into_iter().map(|sink| (sink, format!("print in {}", sink.key())));
        self.cut(sinks, |sinks| Some(checksums::printing(&start, sinks)))
    }

    fn remove_declarations(&mut self, roles: &[Role]) -> Result<()> {
        let start = self.best.clone();
        let declarations = Declarations::of(&start);
        self.cut(declarations.unused(roles), |released| Some(declarations.without(released)))
    }

    /// Edits as many of some bodies as can be. Each comes with a label.
    fn replace_bodies(&mut self, edit: impl Fn(&Defined) -> Option<(Body, &'static str)>) -> Result<()> {
        let start = self.best.clone();
        let waiting = self.waiting();
        let edits = start.methods().filter(|method| !waiting.contains(&method.key())).filter_map(|method| {
            let (body, what) = edit(&method)?;
            Some(((method.place, lighter(method.body, body)?), format!("{what} {}", method.key())))
        });
        self.cut(edits, |edits| {
            let mut candidate = start.clone();
            edits.iter().for_each(|(place, body)| candidate.set_body(*place, body.clone()));
            Some(candidate)
        })
    }

    fn empty_bodies(&mut self) -> Result<()> {
        let guilty = self.oracle.guilty().to_vec();
        let is_needed = |method: &Defined| method.is_among(&guilty) || method.is_entry_point();
        self.replace_bodies(|method| (!is_needed(method)).then(|| (statements::stub(method.body), "empty")))
    }

    fn remove_unused_locals(&mut self) -> Result<()> {
        self.replace_bodies(|method| Some((locals::without_unused(method.body), "drop the locals of")))
    }

    /// Cuts the labelled items that `list` finds in a method's body.
    fn cut_in<T: Clone>(
        &mut self,
        key: &str,
        list: impl Fn(&Body) -> Vec<(T, String)>,
        without: impl Fn(&Body, &[T]) -> Option<Body>,
    ) -> Result<()> {
        let start = self.best.clone();
        let Some(Defined { place, body, .. }) = start.method(key) else { return Ok(()) };
        let items = list(body).into_iter().map(|(item, label)| (item, format!("{key} {label}")));
        self.cut(items, |items| Some(start.with_body(place, lighter(body, without(body, items)?)?)))
    }

    fn remove_statements(&mut self, key: &str) -> Result<()> {
        let labelled = |body: &Body| {
            let spans = statements::removable(body).into_iter();
            spans.map(|span| (span.clone(), text_of(&body.lines[span]))).collect()
        };
        self.cut_in(key, labelled, |body, spans| Some(statements::without(body, spans)))?;
        let clauses = |body: &Body| {
            body.clauses
                .iter()
                .map(|clause| clause.handler[0].to_string())
                .zip(0..)
                .map(|(label, number)| (number, label))
                .collect()
        };
        self.cut_in(key, clauses, statements::without_clauses)?;
        self.remove_dead_values(key)
    }

    fn remove_dead_values(&mut self, key: &str) -> Result<()> {
        let labelled = |body: &Body| {
            let pairs = statements::dead_values(body).into_iter();
            pairs.map(|pair| (pair.clone(), text_of(&body.lines[pair[0].start..pair[1].end]))).collect()
        };
        self.cut_in(key, labelled, |body, pairs| Some(statements::without(body, pairs.as_flattened())))
    }

    fn remove_exits(&mut self, key: &str) -> Result<()> {
        let labelled = |body: &Body| {
            statements::exits(body).into_iter().map(|span| (span.clone(), text_of(&body.lines[span]))).collect()
        };
        self.cut_in(key, labelled, |body, spans| Some(statements::without(body, spans)))
    }

    fn forward_locals(&mut self, key: &str) -> Result<()> {
        let all = |body: &Body| {
            let locals = (0..body.locals.len() as u16).filter(|&local| locals::forwarded(body, local).is_some());
            locals.map(|local| (local, format!("local {local} of {}", body.locals.len()))).collect()
        };
        self.cut_in(key, all, |body, some| some.iter().try_fold(body.clone(), |body, &it| locals::forwarded(&body, it)))
    }

    fn remove_parameters(&mut self, key: &str) -> Result<()> {
        let start = self.best.clone();
        let Some(method) = start.method(key) else { return Ok(()) };
        let unused = signatures::unused_parameters(&method).into_iter().map(|it| (it, format!("{key} parameter {it}")));
        self.cut(unused, |unused| signatures::without_parameters(&start, &method, unused))
    }

    fn edit_methods(&mut self, what: &str, edit: MethodEdit) -> Result<()> {
        for key in self.keys().iter().rev() {
            self.attempt_once(format!("{what} {key}"), |search| {
                let (best, guilty) = (&search.best, search.oracle.guilty());
                let keeps_guilty = |edited: &Program| {
                    let count = |program: &Program| program.methods().filter(|it| it.is_among(guilty)).count();
                    count(edited) == count(best)
                };
                Ok(best.method(key).and_then(|method| edit(best, &method)).filter(keeps_guilty))
            })?;
        }
        Ok(())
    }

    /// From the end, so that an expression is tried before its operands.
    fn simplify_instructions(&mut self, key: &str) -> Result<()> {
        let mut end = usize::MAX;
        while let Some(body) = self.best.method(key).map(|method| method.body.clone())
            && let Some(at) = end.min(body.lines.len()).checked_sub(1)
        {
            end = at;
            let statement = flow::statements(&body).into_iter().find(|span| span.contains(&at)).unwrap_or(at..at + 1);
            let context = format!("{OF_EXPRESSION} {key} {} {}", at - statement.start, text_of(&body.lines[statement]));
            for (number, edit) in expressions::simplifications(&body, at).into_iter().flatten().enumerate() {
                if self.attempt_once(format!("{context} {number}"), |search| search.edited(key, at, edit))? {
                    let length = self.best.method(key).map_or(0, |method| method.body.lines.len());
                    end = (at + 1 + length).saturating_sub(body.lines.len());
                    break;
                }
            }
        }
        Ok(())
    }

    fn edited(&mut self, key: &str, at: usize, Edit { span, with }: Edit) -> Result<Option<Program>> {
        let Some(Defined { place, body, .. }) = self.best.method(key) else { return Ok(None) };
        let edited = match with {
            Replacement::Lines(lines) => expressions::replaced(body, span, lines),
            Replacement::Zeroed(ty) => expressions::replaced_by_zeroed(body, span, ty),
            Replacement::Observed(kind) => {
                let with_value = |value| expressions::replaced(body, span.clone(), expressions::number(kind, value));
                let is_hopeless =
                    lighter(body, with_value(0)).is_none_or(|it| !self.may_fail(&self.best.with_body(place, it)));
                if is_hopeless {
                    return Ok(None);
                }
                let mut probed = self.best.with_body(place, expressions::probed(body, at, kind));
                libraries::refer_to(probed.entries_of(place.unit), ".assembly extern mscorlib {}");
                // Where the expression never runs, any value will do.
                with_value(self.oracle.observe(&probed)?.unwrap_or_default())
            }
        };
        Ok(lighter(body, edited).map(|edited| self.best.with_body(place, edited)))
    }
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().filter(|line| !matches!(line, Line::Label(_))).map(|line| format!("{line};")).collect()
}
