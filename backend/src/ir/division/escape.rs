//! Finds the constants of a part whose addresses might be used while the part is out.
//!
//! A part is in memory from a call of it until that returns, except during a call of another part of its region.
//! So an address is safe if it stays in registers and stack slots of that call, and never reaches such a part. It is
//! followed through every function that it may reach, and where it cannot be followed, it has escaped.

use std::collections::{HashMap, HashSet};

use super::Escaped;
use super::flow::{Flow, Flows, Step, Value};
use super::graph::{Definition, Graph, Names};
use super::layout::fields;
use super::placement::{Contents, Place, Placement};
use super::targets::targets;
use super::trail::{Offset, Trail};
use crate::ir::syntax::names;

/// Limits that end the search in recursive data and code.
const MOST_LOADS: usize = 8;
const MOST_FACTS: usize = 200_000;

const STORED: &str = "it is stored where it may outlast the call";
const HANDED_BACK: &str = "it is handed back to a caller outside the part";
const UNSEEN_CALL: &str = "it is passed to a call through a pointer, or to assembly";
const RIVAL: &str = "it is passed to another part of the same region";
const SECOND_COPY: &str = "it is passed to another part that would have a copy of its own";
const TANGLED: &str = "it takes too many ways";

pub struct Analysis<'a> {
    graph: &'a Graph<'a>,
    placement: Placement<'a>,
    flows: HashMap<&'a str, Flows<'a>>,
    pointed_to: Names<'a>,
}

/// The calls of a function in which the address comes by the same way.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Frame<'a> {
    function: &'a str,
    place: Place,
    /// The parameter that brings it. Without one, the function or its callees name the constant themselves.
    given: Option<(usize, Trail)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    /// The value has the trail, so its uses must be followed.
    Holds,
    /// A store through the pointer has given it the trail, so its origin must be found.
    Written,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Fact<'a> {
    frame: usize,
    claim: Claim,
    value: Value<'a>,
    trail: Trail,
}

/// By the numbers of its frame and its step.
#[derive(Clone, Copy, PartialEq)]
struct Call {
    frame: usize,
    step: usize,
}

/// How the address gets back to a caller.
#[derive(Clone, PartialEq)]
enum Exit {
    Result(Trail),
    Parameter(usize, Trail),
}

/// A frame, and what is known of its calls so far.
struct Visit<'a> {
    frame: Frame<'a>,
    callers: Vec<Call>,
    exits: Vec<Exit>,
}

/// The function in which the address escapes, and how.
type Outcome<'a> = Result<(), (&'a str, &'static str)>;

/// The search for one constant.
struct Search<'a> {
    analysis: &'a Analysis<'a>,
    part: usize,
    constant: &'a str,
    visits: Vec<Visit<'a>>,
    numbers: HashMap<Frame<'a>, usize>,
    known: HashSet<Fact<'a>>,
    pending: Vec<Fact<'a>>,
    /// The trails that each choice between values has had.
    chosen: HashMap<(usize, Claim, Value<'a>), Vec<Trail>>,
}

impl<'a> Analysis<'a> {
    pub fn new(graph: &'a Graph<'a>, placement: Placement<'a>) -> Self {
        let flows_of = |name| Some((name, Flows::of(graph.function(name)?, &graph.layouts)));
        Self {
            graph,
            placement,
            pointed_to: graph.pointed_to(),
            flows: graph.nodes.keys().copied().filter_map(flows_of).collect(),
        }
    }

    pub fn escaped(&self, part: usize) -> Vec<Escaped> {
        let constants =
            self.placement.parts[&part].names.iter().filter(|name| !self.flows.contains_key(*name));
        let escaped = constants.filter_map(|&constant| {
            let (function, reason) = Search::new(self, part, constant).run().err()?;
            let bytes = self.graph.bytes(constant).unwrap_or(0);
            Some(Escaped { symbol: constant[1..].into(), bytes, function: function[1..].into(), reason })
        });
        escaped.collect()
    }

    /// The functions that the part can point to without a stub, since their addresses are as safe as a constant's.
    pub fn safe_functions(&self, part: usize) -> Names<'a> {
        let names = &self.placement.parts[&part].names;
        let addresses: Names =
            names.iter().flat_map(|&name| &self.graph.nodes[name].addresses).copied().collect();
        let own = addresses.intersection(names).copied().filter(|name| self.flows.contains_key(name));
        own.filter(|function| Search::new(self, part, function).run().is_ok()).collect()
    }

    /// The trails of the constant `holder`, which points to `held`.
    fn trails_of_holder(&self, holder: &str, held: &str, trail: &Trail) -> Vec<Trail> {
        let anywhere = || vec![trail.moved(Offset::UNKNOWN).stored(None)];
        let Definition::Static(item) = self.graph.nodes[holder].definition else { return anywhere() };
        if item.contains(&format!(" constant ptr {held},")) {
            return vec![trail.stored(Some(4))];
        }
        let packed =
            item.split_once(" constant <{").and_then(|(_, rest)| Some(&rest[rest.find("}> <{")? + 4..]));
        let exact = packed.and_then(fields).and_then(|fields| {
            let mut trails = Vec::new();
            let mut bytes = 0;
            for field in fields {
                if field.strip_prefix("ptr ") == Some(held) {
                    trails.push(trail.stored(Some(4)).moved(Offset { bytes, stride: 0 }.back()));
                } else if names(field).any(|name| name == held) {
                    return None;
                }
                bytes += i64::from(self.graph.layouts.size(field)?);
            }
            Some(trails).filter(|trails| !trails.is_empty())
        });
        exact.unwrap_or_else(anywhere)
    }
}

impl<'a> Search<'a> {
    fn new(analysis: &'a Analysis<'a>, part: usize, constant: &'a str) -> Self {
        Self {
            analysis,
            part,
            constant,
            visits: Vec::new(),
            numbers: HashMap::new(),
            known: HashSet::new(),
            pending: Vec::new(),
            chosen: HashMap::new(),
        }
    }

    fn contents(&self) -> &'a Contents<'a> {
        &self.analysis.placement.parts[&self.part]
    }

    fn run(mut self) -> Outcome<'a> {
        self.start_at(self.constant, &Trail::default())?;
        while let Some(fact) = self.pending.pop() {
            let function = self.visits[fact.frame].frame.function;
            if fact.trail.depth() > MOST_LOADS || self.known.len() > MOST_FACTS {
                return Err((function, TANGLED));
            }
            let flows = &self.analysis.flows[function];
            match fact.claim {
                Claim::Holds => {
                    flows.users(fact.value).iter().try_for_each(|&step| self.follow(&fact, step))?
                }
                Claim::Written => self.trace_back(&fact)?,
            }
        }
        Ok(())
    }

    /// Starts in every function of the part that names the constant, or another that points to it.
    fn start_at(&mut self, constant: &'a str, trail: &Trail) -> Outcome<'a> {
        if trail.depth() > MOST_LOADS || self.known.len() > MOST_FACTS {
            return Err((constant, TANGLED));
        }
        let graph = self.analysis.graph;
        for &user in
            self.contents().names.iter().filter(|&name| graph.nodes[name].addresses.contains(constant))
        {
            if graph.function(user).is_some() {
                let frame = self.own_frame(user);
                self.note(frame, Claim::Holds, constant, trail.clone());
            } else {
                for trail in self.analysis.trails_of_holder(user, constant, trail) {
                    self.start_at(user, &trail)?;
                }
            }
        }
        Ok(())
    }

    fn own_frame(&mut self, function: &'a str) -> usize {
        self.frame(Frame { function, place: Place::Part(self.part), given: None })
    }

    fn frame(&mut self, frame: Frame<'a>) -> usize {
        *self.numbers.entry(frame.clone()).or_insert_with(|| {
            self.visits.push(Visit { frame, callers: Vec::new(), exits: Vec::new() });
            self.visits.len() - 1
        })
    }

    fn flows(&self, frame: usize) -> &'a Flows<'a> {
        &self.analysis.flows[self.visits[frame].frame.function]
    }

    fn escapes(&self, frame: usize, reason: &'static str) -> Outcome<'a> {
        Err((self.visits[frame].frame.function, reason))
    }

    fn note(&mut self, frame: usize, claim: Claim, value: Value<'a>, mut trail: Trail) {
        if let Some(Flow::Choose(_)) = self.flows(frame).maker(value) {
            let earlier = self.chosen.entry((frame, claim, value)).or_default();
            match earlier.iter().enumerate().find_map(|(at, other)| Some((at, other.joined(&trail)?))) {
                Some((at, joined)) => {
                    earlier[at] = joined.clone();
                    trail = joined;
                }
                None => earlier.push(trail.clone()),
            }
        }
        let fact = Fact { frame, claim, value, trail };
        if self.known.insert(fact.clone()) {
            self.pending.push(fact);
        }
    }

    /// Follows a value through one step that uses it.
    fn follow(&mut self, fact: &Fact<'a>, step: usize) -> Outcome<'a> {
        let &Fact { frame, value: used, ref trail, .. } = fact;
        let Step { result, ref flow } = self.flows(frame).steps[step];
        let mut holds = |trail| self.note(frame, Claim::Holds, result, trail);
        match *flow {
            Flow::Slot => {}
            Flow::Choose(_) => holds(trail.clone()),
            Flow::Move(_, offset) => holds(trail.moved(offset)),
            Flow::Compute(_) => holds(trail.moved(Offset::UNKNOWN)),
            Flow::Insert { value, field, .. } if value == used => holds(trail.in_field(field)),
            Flow::Insert { .. } => holds(trail.clone()),
            Flow::Extract { field, .. } => {
                if trail.field.is_none() || trail.field == field {
                    holds(trail.in_field(None));
                }
            }
            Flow::Load { bytes, .. } => trail.loaded(bytes).into_iter().for_each(holds),
            Flow::Store { value, to, bytes } => {
                if value == used {
                    self.note(frame, Claim::Written, to, trail.stored(bytes));
                }
            }
            Flow::Copy { from, to, bytes } => {
                if from == used && trail.loaded(bytes).is_some() {
                    self.note(frame, Claim::Written, to, trail.clone());
                }
            }
            Flow::Call { callee, ref arguments } => {
                for number in (0..arguments.len()).filter(|&number| arguments[number] == used) {
                    self.call(Call { frame, step }, callee, number, trail)?;
                }
            }
            Flow::Return(_) => return self.leave(frame, Exit::Result(trail.clone())),
            Flow::Unknown(_) => return self.escapes(frame, UNSEEN_CALL),
        }
        Ok(())
    }

    /// Finds the slot that was written to, so that all its uses are followed.
    fn trace_back(&mut self, fact: &Fact<'a>) -> Outcome<'a> {
        let &Fact { frame, value, ref trail, .. } = fact;
        let flows = self.flows(frame);
        if let Some(number) = flows.parameter_number(value) {
            self.note(frame, Claim::Holds, value, trail.clone());
            return self.leave(frame, Exit::Parameter(number, trail.clone()));
        }
        match flows.maker(value) {
            Some(Flow::Slot) => self.note(frame, Claim::Holds, value, trail.clone()),
            Some(&Flow::Move(base, offset)) => {
                self.note(frame, Claim::Written, base, trail.moved(offset.back()))
            }
            Some(Flow::Choose(choices)) => {
                for choice in choices.iter().filter(|choice| !choice.is_empty()) {
                    self.note(frame, Claim::Written, choice, trail.clone());
                }
            }
            _ => return self.escapes(frame, STORED),
        }
        Ok(())
    }

    /// Follows the argument with this number into every function that a call may reach.
    fn call(&mut self, call: Call, callee: Value<'a>, number: usize, trail: &Trail) -> Outcome<'a> {
        let Analysis { graph, placement, flows, .. } = self.analysis;
        let Frame { function, place, .. } = self.visits[call.frame].frame;
        // A pointer never leads to a part's own copy of a function.
        let from = if callee.starts_with('@') { place } else { Place::Root };
        let unseen = (function, UNSEEN_CALL);
        for target in targets(graph, flows, function, callee).ok_or(unseen)? {
            let place = placement.place_of(target, from).ok_or(unseen)?;
            let parameter = flows.get(target).and_then(|flows| flows.parameters.get(number)).ok_or(unseen)?;
            self.check_place(call, target, place)?;
            let frame = self.frame(Frame { function: target, place, given: Some((number, trail.clone())) });
            self.note(frame, Claim::Holds, parameter, trail.clone());
            if !self.visits[frame].callers.contains(&call) {
                self.visits[frame].callers.push(call);
                self.visits[frame].exits.clone().iter().for_each(|exit| self.resume(call, exit));
            }
        }
        Ok(())
    }

    fn check_place(&self, call: Call, target: &'a str, place: Place) -> Outcome<'a> {
        let other = match place {
            Place::Part(other) if other != self.part => &self.analysis.placement.parts[&other],
            _ => return Ok(()),
        };
        if other.region == self.contents().region {
            self.escapes(call.frame, RIVAL)
        } else if other.names.contains(self.constant) && self.is_named_by(target, other) {
            // An address in one copy must not be compared with one in the other.
            self.escapes(call.frame, SECOND_COPY)
        } else {
            Ok(())
        }
    }

    /// Whether the function, or anything of its part that it uses, names the constant.
    fn is_named_by(&self, function: &'a str, part: &Contents<'a>) -> bool {
        let mut seen = Names::new();
        let mut pending = vec![function];
        while let Some(name) = pending.pop() {
            if part.names.contains(name) && seen.insert(name) {
                pending.extend(self.analysis.graph.nodes[name].uses());
            }
        }
        seen.contains(self.constant)
    }

    fn leave(&mut self, frame: usize, exit: Exit) -> Outcome<'a> {
        if self.visits[frame].exits.contains(&exit) {
            return Ok(());
        }
        let Frame { function, ref given, .. } = self.visits[frame].frame;
        let has_unseen_callers =
            self.contents().entries.contains(function) || self.analysis.pointed_to.contains(function);
        let callers = match given {
            Some(_) => self.visits[frame].callers.clone(),
            None if has_unseen_callers => return self.escapes(frame, HANDED_BACK),
            None => self.calls_within_part(function),
        };
        callers.into_iter().for_each(|call| self.resume(call, &exit));
        self.visits[frame].exits.push(exit);
        Ok(())
    }

    fn calls_within_part(&mut self, function: &str) -> Vec<Call> {
        let nodes = &self.analysis.graph.nodes;
        let mut calls = Vec::new();
        for &caller in self.contents().names.iter().filter(|&name| nodes[name].calls.contains(function)) {
            let frame = self.own_frame(caller);
            calls.extend(self.flows(frame).calls_of(function).map(|(step, _)| Call { frame, step }));
        }
        calls
    }

    fn resume(&mut self, Call { frame, step }: Call, exit: &Exit) {
        let Step { result, flow: Flow::Call { arguments, .. } } = &self.flows(frame).steps[step] else {
            unreachable!("only calls are noted as callers")
        };
        match exit {
            Exit::Result(trail) => self.note(frame, Claim::Holds, result, trail.clone()),
            Exit::Parameter(number, trail) => {
                self.note(frame, Claim::Written, arguments[*number], trail.clone())
            }
        }
    }
}
