//! Prints the TypeScript of every type that crosses between Rust and the shell.

use std::collections::BTreeMap;

use pencil_games::protocol::command::{Command, ViewCommand};
use pencil_games::protocol::report::{Identity, Report};
use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of each type, by name. ts-rs visits them in no fixed order.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a name of its own has a path.
        if T::output_path().is_some() {
            let config = Config::default();
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            if self.0.insert(T::ident(&config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

fn main() {
    let mut declarations = Declarations::default();
    declarations.visit::<Command>();
    declarations.visit::<ViewCommand>();
    declarations.visit::<Identity>();
    declarations.visit::<Report>();

    println!("// Generated from src/protocol/ by `npm run types`. Do not edit it.");
    for declaration in declarations.0.values() {
        println!("\n{declaration}");
    }
}
