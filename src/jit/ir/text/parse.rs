//! Reads a function: its declarations, blocks, exits and operands. Values and blocks keep their numbers.

use cranelift_entity::{EntityRef, EntitySet};
use smallvec::SmallVec;

use super::names::{find_method, find_type};
use super::words::{Result, Words, unexpected};
use crate::jit::ir::*;
use crate::types::Method;

/// Of a value, a block or a slot.
const MAX_NUMBER: usize = 1 << 20;

/// The function is that of `method`, unless the text names another. An error has the number of its line.
pub fn parse(text: &str, method: Method) -> std::result::Result<Function, (usize, String)> {
    let mut func = Function::new(method, SmallVec::new());
    let site = func[func.entry].site;
    // Constants and instructions without a name get the numbers after these.
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let values = words.filter_map(|word| numbered(word, "v")).max().map_or(0, |last| last + 1);
    (0..values).for_each(|_| _ = func.add_value(Op::Param, Ty::Void, site));

    let mut parser = Parser { func, words: Words::new(""), site, open: None, started: EntitySet::new() };
    let mut last = 1;
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !Words::new(line).is_done()) {
        (parser.words, last) = (Words::new(line), number);
        parser.line().map_err(|message| (number, message))?;
    }
    parser.finish().map_err(|message| (last, message))
}

/// The 7 of `bb7`.
fn numbered(word: &str, prefix: &str) -> Option<usize> {
    word.strip_prefix(prefix)?.parse().ok().filter(|&number| number < MAX_NUMBER)
}

pub(super) struct Parser<'a> {
    pub func: Function,
    pub words: Words<'a>,
    site: Site,
    /// The block that has yet to get its exit.
    open: Option<Block>,
    started: EntitySet<Block>,
}

impl Parser<'_> {
    fn line(&mut self) -> Result<()> {
        match self.open {
            Some(block) => self.statement(block)?,
            None if self.words.peek().starts_with("bb") => self.start_block()?,
            None => self.declaration()?,
        }
        if self.words.is_done() { Ok(()) } else { Err(unexpected(self.words.peek(), "the end of the line")) }
    }

    fn finish(self) -> Result<Function> {
        let targets = self.func.blocks.values().flat_map(|data| data.edges.iter().map(|edge| edge.to));
        match (self.open, targets.chain([self.func.entry]).find(|&block| !self.started.contains(block))) {
            (Some(block), _) => Err(format!("{block} has no exit")),
            (_, Some(block)) => Err(format!("there is no {block}")),
            _ => Ok(self.func),
        }
    }

    fn declaration(&mut self) -> Result<()> {
        match self.words.take() {
            "method" => self.func.frames[self.site.frame].method = find_method(&self.words.quoted()?)?,
            "results" => self.func.results = self.list(|this| this.words.variant())?,
            "object" => {
                let object = self.operand()?;
                let address = self.func.as_const(object).ok_or("an object is a constant")?;
                self.func.objects.insert(address, find_type(&self.words.quoted()?)?);
            }
            word => {
                let slot = numbered(word, "slot").ok_or_else(|| unexpected(word, "a declaration or a block"))?;
                self.words.expect(":")?;
                self.func.slots.extend((self.func.slots.len()..=slot).map(|_| 0));
                self.func.slots[Slot::new(slot)] = self.words.number()?;
                self.func.pins.extend(self.words.accept("pinned").then_some(Slot::new(slot)));
                if self.words.accept("filtered") {
                    self.func.filter_slot = Some(Slot::new(slot));
                }
            }
        }
        Ok(())
    }

    fn start_block(&mut self) -> Result<()> {
        let block = self.block()?;
        if !self.started.insert(block) {
            return Err(format!("{block} is defined twice"));
        }
        if self.words.peek() == "(" {
            self.func[block].params = self.list(|this| this.definition())?;
        }
        self.words.expect(":")?;
        // Weights follow from the likelihoods.
        if self.words.accept("weight") {
            self.words.number::<f64>()?;
        }
        self.open = Some(block);
        Ok(())
    }

    /// `v1: i32`
    fn definition(&mut self) -> Result<Value> {
        let word = self.words.take();
        let value = numbered(word, "v").map(Value::new).ok_or_else(|| unexpected(word, "a value"))?;
        self.words.expect(":")?;
        match std::mem::replace(&mut self.func.values[value].ty, self.words.variant()?) {
            Ty::Void => Ok(value),
            _ => Err(format!("{value} is defined twice")),
        }
    }

    fn statement(&mut self, block: Block) -> Result<()> {
        if numbered(self.words.peek(), "v").is_some() {
            let value = self.definition()?;
            self.words.expect("=")?;
            let name = self.words.take();
            self.func[value] = self.operation(name, self.func.ty(value))?;
            self.func[block].insts.push(value);
            return Ok(());
        }
        let exit = match self.words.take() {
            "jump" => Exit::Jump,
            "branch" => Exit::Branch(self.test()?),
            "switch" => {
                let index = self.operand()?;
                Exit::Switch(index, self.list::<_, Vec<_>>(|this| this.words.number())?.into())
            }
            "try" => Exit::Try,
            "return" => Exit::Return(self.operands()?),
            "tail_call" => Exit::TailCall(self.call(Ty::Void)?),
            "fail" => Exit::Fail,
            "unreachable" => Exit::Unreachable,
            name => {
                let op = self.operation(name, Ty::Void)?;
                self.func.append(block, op, Ty::Void, self.site);
                return Ok(());
            }
        };
        let edges = self.edges(matches!(exit, Exit::Try))?;
        self.func.set_exit(block, exit, edges);
        self.open = None;
        Ok(())
    }

    /// Edges without a likelihood are equally likely, but for that to a handler.
    fn edges(&mut self, is_try: bool) -> Result<Vec<Edge>> {
        let mut edges = Vec::new();
        while self.words.accept(if edges.is_empty() { "->" } else { "," }) {
            let mut edge = Edge::new(self.block()?, if is_try && !edges.is_empty() { 0.0 } else { 1.0 });
            if self.words.peek() == "(" {
                edge.args = self.list(Self::operand)?;
            }
            if self.words.accept("[") {
                edge.likelihood = self.words.number()?;
                self.words.expect("]")?;
            }
            edges.push(edge);
        }
        let total: f64 = edges.iter().map(|edge| edge.likelihood).sum();
        if edges.iter().any(|edge| !(0.0..=1.0).contains(&edge.likelihood) || total == 0.0) {
            return Err("likelihoods lie between 0 and 1, and are not all 0".into());
        }
        edges.iter_mut().for_each(|edge| edge.likelihood /= total);
        Ok(edges)
    }

    fn block(&mut self) -> Result<Block> {
        let word = self.words.take();
        let number = numbered(word, "bb").ok_or_else(|| unexpected(word, "a block"))?;
        (self.func.blocks.len()..=number).for_each(|_| _ = self.func.add_block(self.site));
        Ok(Block::new(number))
    }

    /// `(a, b)`
    pub fn list<T, C: FromIterator<T>>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<C> {
        self.words.expect("(")?;
        let mut items = Vec::new();
        while !self.words.accept(")") {
            if !items.is_empty() {
                self.words.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items.into_iter().collect())
    }

    /// To the end of the line.
    pub fn operands<C: FromIterator<Value>>(&mut self) -> Result<C> {
        let mut values = Vec::new();
        while !self.words.is_done() {
            values.push(if values.is_empty() { self.operand()? } else { self.next_operand()? });
        }
        Ok(values.into_iter().collect())
    }

    pub fn next_operand(&mut self) -> Result<Value> {
        self.words.expect(",")?;
        self.operand()
    }

    pub fn operand(&mut self) -> Result<Value> {
        let word = self.words.take();
        if let Some(number) = numbered(word, "v") {
            return Ok(Value::new(number));
        } else if let Some(slot) = numbered(word, "slot").map(Slot::new) {
            let is_declared = self.func.slots.is_valid(slot);
            return is_declared.then(|| self.func.slot_address(slot)).ok_or_else(|| format!("{slot} is not declared"));
        } else if let Some((ty, words)) = constant_vector(word) {
            return Ok(self.func.constant_of_words(ty, words));
        }
        let (ty, bits) = constant(word).ok_or_else(|| unexpected(word, "a value or a constant"))?;
        Ok(self.func.constant(ty, bits))
    }
}

/// `words.1.ff`: two or four, in hexadecimal.
fn constant_vector(word: &str) -> Option<(Ty, [u64; 4])> {
    let words = word.strip_prefix("words.")?.split('.').map(|hex| u64::from_str_radix(hex, 16).ok());
    match words.collect::<Option<Vec<_>>>()?[..] {
        [a, b] => Some((Ty::V128, [a, b, 0, 0])),
        [a, b, c, d] => Some((Ty::V256, [a, b, c, d])),
        _ => None,
    }
}

fn constant(word: &str) -> Option<(Ty, i64)> {
    let integer =
        |text: &str| text.strip_prefix("0x").map_or(text.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok());
    let bits = |hex: &str| u64::from_str_radix(hex, 16).ok().map(u64::cast_signed);
    Some(match word {
        "null" => (Ty::Ref, 0),
        _ if let Some(number) = integer(word) => (Ty::I32, i32::try_from(number).ok()?.into()),
        _ if let Some(digits) = word.strip_suffix('L') => (Ty::I64, integer(digits)?),
        _ if let Some(digits) = word.strip_suffix('R') => (Ty::Ref, integer(digits)?),
        _ if let Some(hex) = word.strip_prefix("nanf.") => (Ty::F32, u32::try_from(bits(hex)?).ok()?.into()),
        _ if let Some(hex) = word.strip_prefix("nan.") => (Ty::F64, bits(hex)?),
        _ if let Ok(number) = word.parse::<f64>() => (Ty::F64, number.to_bits().cast_signed()),
        _ => (Ty::F32, word.strip_suffix('f')?.parse::<f32>().ok()?.to_bits().into()),
    })
}
