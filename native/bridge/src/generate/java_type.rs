//! How Java names, reads and writes a [`Type`]. Only reading a list or a map takes a lambda, and none
//! captures, so what a frame calls allocates nothing.

use super::subject_of;
use crate::schema::{Record, Type};

pub fn class_of(module: &str) -> String {
    format!("{}Calls", subject_of(module))
}

/// Its Java type, with `@Nullable` where that belongs.
pub fn name(of: &Type) -> String {
    match of {
        Type::Plain { java, .. } => java.to_string(),
        Type::List(item) => match &**item {
            Type::Plain { layout: "u8", java: "int", .. } => "byte[]".into(),
            Type::Plain { java: "int", .. } => "int[]".into(),
            Type::Tuple(pair) => format!("Map<{}, {}>", boxed(&pair[0]), boxed(&pair[1])),
            item => format!("List<{}>", boxed(item)),
        },
        Type::Optional(value) => {
            let name = boxed(value);
            let at = name.find('[').filter(|_| name.ends_with(']'));
            let at = at.or(name.find('.').filter(|_| !name.contains('<')).map(|dot| dot + 1));
            let (before, after) = name.split_at(at.unwrap_or(0));
            format!("{before}{}@Nullable {after}", if after.starts_with('[') { " " } else { "" })
        }
        Type::Answer(value, need) => format!("Answer<{}, {}>", boxed(value), boxed(need)),
        Type::Raw(_) => "ByteReader".into(),
        Type::Tuple(_) => panic!("{of} needs a record, since Java has no tuples"),
        Type::Record(Record { name, module, .. })
        | Type::Choice(Record { name, module, .. }, _) => {
            format!("{}.{name}", class_of(module))
        }
    }
}

fn boxed(of: &Type) -> String {
    match name(of).as_str() {
        "int" => "Integer".into(),
        primitive @ ("boolean" | "long" | "float" | "double") => subject_of(primitive),
        class => class.into(),
    }
}

/// An expression that reads it from `input`.
pub fn read(of: &Type, input: &str) -> String {
    let inner = format!("{input}_");
    let reader = |of| format!("{inner} -> {}", read(of, &inner));
    match of {
        Type::Plain { read, .. } => {
            read.replace("in.", &format!("{input}.")).replace("(in)", &format!("({input})"))
        }
        Type::List(item) => match (name(of).as_str(), &**item) {
            ("byte[]", _) => format!("{input}.blob()"),
            ("int[]", _) => format!("{input}.ints()"),
            (_, Type::Tuple(pair)) => {
                format!("{input}.map({}, {})", reader(&pair[0]), reader(&pair[1]))
            }
            (_, item) => format!("{input}.list({})", reader(item)),
        },
        Type::Optional(value) => format!("{input}.bool() ? {} : null", read(value, input)),
        Type::Answer(value, need) => {
            let (value, need) = (read(value, input), read(need, input));
            format!("{input}.bool() ? new Answer.Lacks<>({need}) : new Answer.Given<>({value})")
        }
        Type::Raw(_) => input.into(),
        _ => format!("{}.read({input})", name(of)),
    }
}

/// The lines that write `value` to `out`.
pub fn write(of: &Type, value: &str) -> Vec<String> {
    let each = format!("{}_", value.replace(['.', '(', ')'], ""));
    let (start, head, body) = match of {
        Type::Plain { write, .. } => return vec![format!("{};", write.replace('$', value))],
        Type::List(item) => match (name(of).as_str(), &**item) {
            ("byte[]", _) => return vec![format!("out.blob({value});")],
            (_, Type::Tuple(pair)) => (
                format!("out.varint({value}.size());"),
                format!("for (var {each} : {value}.entrySet()) {{"),
                [
                    write(&pair[0], &format!("{each}.getKey()")),
                    write(&pair[1], &format!("{each}.getValue()")),
                ]
                .concat(),
            ),
            (list, item) => (
                format!(
                    "out.varint({value}.{});",
                    if list == "int[]" { "length" } else { "size()" }
                ),
                format!("for (var {each} : {value}) {{"),
                write(item, &each),
            ),
        },
        Type::Optional(inner) => (
            format!("out.bool({value} != null);"),
            format!("if ({value} != null) {{"),
            write(inner, value),
        ),
        Type::Raw(_) => return vec![format!("out.bytes({value}.buffer(), 0, {value}.length());")],
        _ => return vec![format!("{value}.write(out);")],
    };
    [vec![start], block(head, body)].concat()
}

/// `head` ends in an opening brace.
pub fn block(head: String, body: impl IntoIterator<Item = String>) -> Vec<String> {
    let body = body.into_iter().map(|line| format!("    {line}").trim_end().to_owned());
    [head].into_iter().chain(body).chain(["}".into()]).collect()
}
