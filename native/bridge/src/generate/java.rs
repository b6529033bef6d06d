//! The Java side: a class for each module of operations, with the records that the module declares,
//! and a class for each set of constants.

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use super::java_type::{block, class_of, name, read, write};
use super::{NOTICE, subject_of};
use crate::ops::{self, constants::Constants};
use crate::schema::{Operation, Record, Subject, Type, join};

const CALLS: &str = "dev.zarith.core.bridge.generated";
const CLIENT_CALLS: &str = "dev.zarith.core.bridge.generated.client";
const CONSTANTS: &str = "dev.zarith.core.constants";

/// Each class that generated code may name, besides those of the modules.
const IMPORTS: [(&str, &str); 10] = [
    ("dev.zarith.core.block", "BlockFacts BlockList"),
    ("dev.zarith.core.bridge.call", "Answer Callee Request"),
    ("dev.zarith.core.bridge.frame", "Camera ShadeTile"),
    ("dev.zarith.core.bytes", "ByteReader ByteWriter"),
    (CONSTANTS, "Condition Drive Lack Site"),
    ("dev.zarith.core.math", "GridBox Pos Pose Rotation Side Vec3 WorldBox"),
    ("java.nio", "ByteBuffer"),
    ("java.util", "List Map UUID"),
    ("org.jetbrains.annotations", "ApiStatus"),
    ("org.jspecify.annotations", "NullMarked Nullable"),
];

type Lines = Vec<String>;

/// The types in use, by module and name, and whether requests and replies hold them.
type Used = BTreeMap<(&'static str, &'static str), (Type, [bool; 2])>;

/// The text of each file, by its path.
pub fn files() -> Vec<(String, String)> {
    let (operations, mut used) = (ops::all(), Used::new());
    let mut modules: BTreeMap<_, Lines> = BTreeMap::new();
    for operation in &operations {
        operation.request.fields.iter().for_each(|(_, field)| note(field, 0, &mut used));
        note(&operation.reply, 1, &mut used);
        modules.entry(operation.request.module).or_default().extend(method(operation));
    }
    for ((module, _), (of, ways)) in &used {
        modules.entry(module).or_default().extend(declaration(of, *ways));
    }
    let mut files = Vec::from_iter(ops::constants::all().into_iter().map(constants));
    for (module, members) in &modules {
        let parts =
            modules.keys().filter(|it| it.rsplit_once("::").is_some_and(|it| it.0 == *module));
        files.push(calls(module, &Vec::from_iter(parts.copied()), members.clone()));
    }
    for package in [CALLS, CLIENT_CALLS, CONSTANTS] {
        let text = format!("// {NOTICE}\n@ApiStatus.Internal\n@NullMarked\npackage {package};\n");
        let text = format!("{text}\n{}", imports(package, &text));
        files.push((format!("{}/package-info.java", package.replace('.', "/")), text));
    }
    files
}

fn note(of: &Type, way: usize, used: &mut Used) {
    let records = match of {
        Type::Plain { .. } => return,
        Type::List(inner) | Type::Optional(inner) => return note(inner, way, used),
        // A reader by hand needs only the tags of a choice.
        Type::Raw(inner) => {
            if let Type::Choice(whole, _) = &**inner {
                used.insert((whole.module, whole.name), (of.clone(), [false; 2]));
            }
            return;
        }
        Type::Answer(value, need) => {
            return [value, need].iter().for_each(|it| note(it, way, used));
        }
        Type::Tuple(parts) => return parts.iter().for_each(|part| note(part, way, used)),
        Type::Record(record) => vec![record],
        Type::Choice(whole, variants) => [whole].into_iter().chain(variants).collect(),
    };
    let key = (records[0].module, records[0].name);
    used.entry(key).or_insert_with(|| (of.clone(), [false; 2])).1[way] = true;
    records.iter().flat_map(|it| &it.fields).for_each(|(_, field)| note(field, way, used));
}

/// The class of a module gives those of its `parts`.
fn calls(module: &str, parts: &[&str], members: Lines) -> (String, String) {
    let class = class_of(module);
    let parts = parts.iter().map(|part| (class_of(part), subject_of(part).to_lower_camel_case()));
    let (mut fields, mut start, mut getters) =
        (vec![], vec!["this.callee = callee;".into()], vec![]);
    if class == "LibraryCalls" {
        fields.push(format!("public static final int DIGEST = {:#010x};", ops::digest()));
    }
    fields.push("private final Callee callee;".into());
    for (part, field) in parts {
        fields.push(format!("private final {part} {field};"));
        start.push(format!("{field} = new {part}(callee);"));
        getters.extend(member(
            &[],
            format!("public final {part} {field}() {{"),
            vec![format!("return {field};")],
        ));
    }
    let constructor = member(&[], format!("public {class}(Callee callee) {{"), start);
    let body =
        block(format!("public class {class} {{"), [fields, constructor, getters, members].concat());
    let head = format!(
        "/// Calls the operations of `{module}`.\n@SuppressWarnings(\"ArrayRecordComponent\")"
    );
    file(
        package_of(module),
        &class,
        &format!("{head}\n{}", body.join("\n").replace(&format!("{class}."), "")),
    )
}

/// The client's classes name some of the server's records, but not the other way round.
fn package_of(module: &str) -> &'static str {
    if module.contains("::ops::client") { CLIENT_CALLS } else { CALLS }
}

fn method(operation: &Operation) -> Lines {
    let Operation { request, reply, subject, throws_panic, .. } = operation;
    let (mut parameters, mut vertices) = (parameters(request), "null");
    if *subject == Subject::Canvas {
        parameters.insert(0, "ByteBuffer vertices".into());
        vertices = "vertices";
    }
    let keeps = |is_used, local| if is_used { local } else { "" };
    let gives = name(reply) != "void";
    let mut body =
        vec![format!("{}callee.request();", keeps(!request.fields.is_empty(), "Request out = "))];
    body.extend(writes(request));
    let call = format!("callee.call({:#010x}, {throws_panic}, {vertices});", operation.number());
    body.push(format!("{}{call}", keeps(gives, "ByteReader in = ")));
    body.extend(gives.then(|| format!("return {};", read(reply, "in"))));
    let head = format!(
        "public final {} {}({}) {{",
        name(reply),
        request.name.to_lower_camel_case(),
        join(parameters)
    );
    member(request.doc, head, body)
}

fn declaration(of: &Type, ways: [bool; 2]) -> Lines {
    let (whole, variants) = match of {
        Type::Choice(whole, variants) => (whole, variants),
        Type::Record(it) => return record(it, None, ways),
        Type::Raw(choice) if let Type::Choice(whole, variants) = &**choice => {
            let name = |it: &Record| format!("{} {}", whole.name, it.name).to_shouty_snake_case();
            let tag = |(it, tag)| format!("public static final int {} = {tag};", name(it));
            return [String::new()].into_iter().chain(variants.iter().zip(0..).map(tag)).collect();
        }
        _ => unreachable!("only records and choices are noted"),
    };
    let signature =
        |(field, of): &(&str, Type)| format!("{} {}();", name(of), field.to_lower_camel_case());
    let is_shared = |getter: &String| {
        variants.iter().all(|it| it.fields.iter().any(|it| signature(it) == *getter))
    };
    let mut body: Lines = variants[0].fields.iter().map(signature).filter(is_shared).collect();
    body.extend(ways[0].then(|| "void write(Request out);".into()));
    if ways[1] {
        let cases = variants
            .iter()
            .map(|it| format!("case {0}.{1}.TAG -> {0}.{1}.read(in);", whole.name, it.name));
        let unknown =
            format!("default -> throw new IllegalArgumentException(\"no such {}\");", whole.name);
        let mut switch = block("return switch (in.u8()) {".into(), cases.chain([unknown]));
        switch.last_mut().into_iter().for_each(|brace| brace.push(';'));
        body.extend(member(&[], format!("static {} read(ByteReader in) {{", whole.name), switch));
    }
    body.extend(
        variants.iter().zip(0..).flat_map(|(it, tag)| record(it, Some((whole.name, tag)), ways)),
    );
    member(whole.doc, format!("public sealed interface {} {{", whole.name), body)
}

/// A `variant` of a choice has the choice's name and its own tag.
fn record(it: &Record, variant: Option<(&str, u8)>, [is_written, is_read]: [bool; 2]) -> Lines {
    let mut body =
        Vec::from_iter(variant.map(|(_, tag)| format!("public static final int TAG = {tag};")));
    if is_written {
        let tag = variant.map(|_| "out.u8(TAG);".to_owned());
        let head =
            format!("{}public void write(Request out) {{", variant.map_or("", |_| "@Override "));
        body.extend(member(&[], head, tag.into_iter().chain(writes(it)).collect()));
    }
    if is_read {
        let made = format!(
            "return new {}({});",
            it.name,
            join(it.fields.iter().map(|(_, of)| read(of, "in")))
        );
        body.extend(member(
            &[],
            format!("public static {} read(ByteReader in) {{", it.name),
            vec![made],
        ));
    }
    let parent = variant.map(|(choice, _)| format!(" implements {choice}")).unwrap_or_default();
    member(it.doc, format!("public record {}({}){parent} {{", it.name, join(parameters(it))), body)
}

fn constants(constants: Constants) -> (String, String) {
    let (class, body) = match constants {
        Constants::Numbers(class, values) => {
            let fields = values
                .iter()
                .map(|(name, value)| format!("public static final int {name} = {value};"));
            let body = fields.chain([String::new(), format!("private {class}() {{}}")]);
            (class, block(format!("public final class {class} {{"), body))
        }
        Constants::Enum(class, names) => {
            let names = format!("{};", join(names.iter().map(|name| name.to_shouty_snake_case())));
            let all = format!("public static final List<{class}> ALL = List.of(values());");
            let mut index =
                member(&[], "public int index() {".into(), vec!["return ordinal();".into()]);
            index.insert(1, "@SuppressWarnings(\"EnumOrdinal\")".into());
            (
                class,
                block(
                    format!("public enum {class} {{"),
                    [vec![names, String::new(), all], index].concat(),
                ),
            )
        }
    };
    file(
        CONSTANTS,
        class,
        &format!("/// Rust's declaration says what each means.\n{}", body.join("\n")),
    )
}

fn parameters(of: &Record) -> Lines {
    let kind = |of: &Type| if let Type::Raw(_) = of { "ByteWriter".into() } else { name(of) };
    of.fields
        .iter()
        .map(|(field, of)| format!("{} {}", kind(of), field.to_lower_camel_case()))
        .collect()
}

fn writes(of: &Record) -> Lines {
    of.fields.iter().flat_map(|(field, of)| write(of, &field.to_lower_camel_case())).collect()
}

/// A blank line, the comment, and the block.
fn member(doc: &[&str], head: String, body: Lines) -> Lines {
    let doc = doc.iter().map(|line| format!("///{line}"));
    [String::new()].into_iter().chain(doc).chain(block(head, body)).collect()
}

fn file(package: &str, class: &str, body: &str) -> (String, String) {
    let text = format!("// {NOTICE}\npackage {package};\n\n{}\n{body}\n", imports(package, body));
    (format!("{}/{class}.java", package.replace('.', "/")), text.replace("\n\n\n", "\n\n"))
}

fn imports(own: &str, code: &str) -> String {
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = Vec::from_iter(code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric())));
    let modules = ops::all().iter().map(|it| it.request.module).collect::<BTreeSet<_>>();
    let classes = IMPORTS
        .iter()
        .flat_map(|(package, all)| all.split(' ').map(move |it| (*package, it.to_owned())))
        .chain(modules.into_iter().map(|module| (package_of(module), class_of(module))));
    let named = classes.filter(|(package, class)| *package != own && words.contains(&&**class));
    let lines = named.map(|(package, class)| format!("import {package}.{class};\n"));
    BTreeSet::from_iter(lines).into_iter().collect()
}
