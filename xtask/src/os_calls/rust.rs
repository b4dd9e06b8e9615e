//! The calls in a Rust file, each with the tests of `lib_Version` that must hold for it to be reached.

use anyhow::Result;
use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{
    BinOp, Expr, ExprBinary, ExprField, ExprIf, ExprLit, ExprPath, Lit, Macro, Member, Token, UseRename,
};

use super::{Catalogue, Found};

pub fn calls(source: &str, catalogue: &Catalogue) -> Result<Vec<Found>> {
    let mut finder = Finder { catalogue, guard: 0, found: Vec::new() };
    finder.visit_file(&syn::parse_file(source)?);
    Ok(finder.found)
}

/// The least `lib_Version` with which the condition can hold.
fn promised_by(condition: &Expr) -> u16 {
    match condition {
        Expr::Binary(ExprBinary { left, op, right, .. }) => match (&**left, op, &**right) {
            (_, BinOp::And(_), _) => promised_by(left).max(promised_by(right)),
            (
                Expr::Field(ExprField { member: Member::Named(field), .. }),
                BinOp::Ge(_),
                Expr::Lit(ExprLit { lit: Lit::Int(version), .. }),
            ) if field == "lib_Version" => version.base10_parse().unwrap_or(0),
            _ => 0,
        },
        Expr::Paren(inner) => promised_by(&inner.expr),
        Expr::MethodCall(call) if call.method == "is_some_and" => match call.args.first() {
            Some(Expr::Closure(closure)) => promised_by(&closure.body),
            _ => 0,
        },
        _ => 0,
    }
}

struct Finder<'a> {
    catalogue: &'a Catalogue,
    guard: u16,
    found: Vec<Found>,
}

impl Finder<'_> {
    fn note(&mut self, name: &Ident) {
        if let Some(function) = self.catalogue.named(&name.to_string()).cloned() {
            self.found.push(Found { function, line: name.span().start().line, guard: self.guard });
        }
    }

    fn provided(&mut self, condition: &Expr, visit: impl FnOnce(&mut Self)) {
        self.visit_expr(condition);
        let outer = self.guard;
        self.guard = outer.max(promised_by(condition));
        visit(self);
        self.guard = outer;
    }

    fn note_every_name(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Ident(name) => self.note(&name),
                TokenTree::Group(group) => self.note_every_name(group.stream()),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Finder<'_> {
    /// A function that is only passed on counts too. `Command::Open` is none.
    fn visit_expr_path(&mut self, expression: &ExprPath) {
        let mut names = expression.path.segments.iter().rev().map(|segment| &segment.ident);
        let is_type = |owner: &Ident| owner.to_string().starts_with(char::is_uppercase);
        if let (Some(name), false) = (names.next(), names.next().is_some_and(is_type)) {
            self.note(name);
        }
    }

    /// Its calls could not be found under the new name.
    fn visit_use_rename(&mut self, rename: &UseRename) {
        if rename.rename != "_" {
            self.note(&rename.ident);
        }
    }

    fn visit_expr_if(&mut self, choice: &ExprIf) {
        self.provided(&choice.cond, |finder| finder.visit_block(&choice.then_branch));
        choice.else_branch.iter().for_each(|(_, otherwise)| self.visit_expr(otherwise));
    }

    fn visit_expr_binary(&mut self, binary: &ExprBinary) {
        match binary.op {
            BinOp::And(_) => self.provided(&binary.left, |finder| finder.visit_expr(&binary.right)),
            _ => visit::visit_expr_binary(self, binary),
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        match call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) {
            Ok(arguments) => arguments.iter().for_each(|argument| self.visit_expr(argument)),
            Err(_) => self.note_every_name(call.tokens.clone()),
        }
    }
}
