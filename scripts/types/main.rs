//! Prints the TypeScript of every type that crosses between Rust and the shell.

use std::any::TypeId;

use pencil_games::play::attributes::Attribute;
use pencil_games::protocol::command::{Command, ViewCommand};
use pencil_games::protocol::report::{Identity, Report};
use ts_rs::{Config, TS, TypeVisitor};

/// Declares each type once, after those that it names.
struct Printer {
    config: Config,
    printed: Vec<TypeId>,
}

impl TypeVisitor for Printer {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a name of its own has a path.
        if T::output_path().is_some() && !self.printed.contains(&TypeId::of::<T>()) {
            self.printed.push(TypeId::of::<T>());
            T::visit_dependencies(self);
            println!("\n{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
        }
    }
}

fn main() {
    println!("// Generated from src/protocol/ by `npm run types`. Do not edit it.");
    let mut printer = Printer { config: Config::default(), printed: Vec::new() };
    printer.visit::<Attribute>();
    printer.visit::<Command>();
    printer.visit::<ViewCommand>();
    printer.visit::<Identity>();
    printer.visit::<Report>();
}
