//! Blocks within a method: scopes of locals, protected regions and their handlers.
//!
//! A clause is recorded when its handler ends, which puts nested blocks innermost first.

use super::{Context, Parser};
use crate::asm::diagnostics::{Result, Span};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{Clause, Handles};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Offset(u32),
    Label(&'a str, Span),
}

type Region<'a> = [Place<'a>; 2];

#[derive(Clone, Copy)]
pub enum Block<'a> {
    Plain,
    Try { start: u32 },
    Filter { protected: Region<'a>, start: u32 },
    Handler { protected: Region<'a>, handles: Handles<Place<'a>>, start: u32 },
}

const HANDLERS: &[&str] = &["catch", "filter", "finally", "fault"];

impl<'a> Parser<'_, 'a> {
    pub(super) fn open_block(&mut self, block: Block<'a>) -> Result {
        self.open(Context::Block(block))?;
        self.method.block_starts.push(self.method.shadowed.len());
        Ok(())
    }

    pub(super) fn close_block(&mut self, block: Block<'a>) -> Result {
        let open = &mut self.method;
        for (name, outer) in open.shadowed.drain(open.block_starts.pop().unwrap_or_default()..).rev() {
            match outer {
                Some(slot) => open.locals.insert(name, slot),
                None => open.locals.remove(name),
            };
        }
        let end = Place::Offset(self.offset());
        match block {
            Block::Plain => Ok(()),
            Block::Try { start } => self.first_handler([Place::Offset(start), end]),
            Block::Filter { protected, start } => {
                // ILSpy writes this between a filter and its handler.
                self.eat_word("catch");
                match self.handler(protected, Handles::Filter(Place::Offset(start)))? {
                    true => self.handlers(protected),
                    false => Ok(()),
                }
            }
            Block::Handler { protected, handles, start } => {
                self.add_clause(protected, handles, [Place::Offset(start), end])?;
                self.handlers(protected)
            }
        }
    }

    pub(super) fn try_region(&mut self) -> Result {
        self.advance();
        if self.at(b'{') {
            return self.open_block(Block::Try { start: self.offset() });
        }
        let protected = self.labelled_region()?;
        self.first_handler(protected)
    }

    fn place(&mut self) -> Result<Place<'a>> {
        let span = self.token.span;
        Ok(match self.token.kind {
            Kind::Integer => Place::Offset(self.integer_for("an IL offset")?),
            _ => Place::Label(self.name("`{` or a label")?, span),
        })
    }

    fn labelled_region(&mut self) -> Result<Region<'a>> {
        let start = self.place()?;
        if !self.eat(b'-') {
            self.expect_word("to")?;
        }
        Ok([start, self.place()?])
    }

    fn at_handler(&self) -> bool {
        HANDLERS.contains(&self.token.text) && self.source.peek().kind != Kind::Mark(b':')
    }

    fn first_handler(&mut self, protected: Region<'a>) -> Result {
        if !self.at_handler() {
            return Err(self.expected_one_of("`catch`, `filter`, `finally` or `fault` after a `.try`", HANDLERS));
        }
        self.handlers(protected)
    }

    /// Reads handlers until there are no more, or one opens a block; its end then comes back here.
    fn handlers(&mut self, protected: Region<'a>) -> Result {
        while self.at_handler() {
            let handles = match self.advance().text {
                "catch" => Handles::Catch(self.type_spec()?),
                "filter" if self.at(b'{') => return self.open_block(Block::Filter { protected, start: self.offset() }),
                "filter" => Handles::Filter(self.place()?),
                "finally" => Handles::Finally,
                _ => Handles::Fault,
            };
            if !self.handler(protected, handles)? {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether the handler is complete, as one given by labels is.
    fn handler(&mut self, protected: Region<'a>, handles: Handles<Place<'a>>) -> Result<bool> {
        // ILSpy writes `finally FROM-TO`.
        let is_labelled = self.eat_word("handler") || self.source.peek().kind == Kind::Mark(b'-') && self.at_name();
        if !is_labelled || self.at(b'{') {
            return self.open_block(Block::Handler { protected, handles, start: self.offset() }).map(|()| false);
        }
        let handler = self.labelled_region()?;
        self.add_clause(protected, handles, handler).map(|()| true)
    }

    fn add_clause(&mut self, protected: Region<'a>, handles: Handles<Place<'a>>, handler: Region<'a>) -> Result {
        let range = |[start, end]: Region<'a>| start..end;
        self.method.clauses.push(Clause { handles, protected: range(protected), handler: range(handler) });
        self.source.report.within(&limits::CLAUSES, self.method.clauses.len(), self.token.span)
    }

    fn place_offset(&mut self, place: Place) -> Result<u32> {
        match place {
            Place::Offset(offset) => Ok(offset),
            Place::Label(label, span) => self.label_offset(label, span),
        }
    }

    fn region_offsets(&mut self, region: std::ops::Range<Place>) -> Result<std::ops::Range<u32>> {
        let offsets = self.place_offset(region.start)?..self.place_offset(region.end)?;
        match region.end {
            Place::Label(_, span) if offsets.end < offsets.start => {
                Err(self.error(span, "this region ends before it starts"))
            }
            _ => Ok(offsets),
        }
    }

    /// Takes the clauses of the method that has ended, with offsets for their labels.
    pub(super) fn placed_clauses(&mut self) -> Result<Vec<Clause<u32>>> {
        let clauses = std::mem::take(&mut self.method.clauses).into_iter().map(|clause| {
            let handles = match clause.handles {
                Handles::Catch(class) => Handles::Catch(class),
                Handles::Filter(place) => Handles::Filter(self.place_offset(place)?),
                Handles::Finally => Handles::Finally,
                Handles::Fault => Handles::Fault,
            };
            let (protected, handler) = (self.region_offsets(clause.protected)?, self.region_offsets(clause.handler)?);
            Ok(Clause { handles, protected, handler })
        });
        clauses.collect()
    }
}
