//! Reads a Wasm module just far enough to know which functions each export can reach.

use wasm_encoder::Encode;
use wasmparser::{
    BinaryReader, ElementItems, ExternalKind, FunctionBody, Operator, OperatorsReader, Parser,
    Payload, Result, TypeRef,
};

use super::panics::without_panics;

#[derive(Default)]
pub(super) struct Module<'a> {
    /// The sections before the code, and those after it.
    pub(super) head: &'a [u8],
    pub(super) tail: &'a [u8],
    /// Each function that is not imported, with its size in front.
    pub(super) bodies: Vec<Vec<u8>>,
    pub(super) exports: Vec<(&'a str, u32)>,
    /// Functions that run at the start or whose address is taken, which any export may reach.
    indirect: Vec<u32>,
    imported: usize,
    calls: Vec<Vec<u32>>,
}

impl<'a> Module<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<Module<'a>> {
        let mut module = Module::default();
        let mut section_end = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            let section = payload.as_section();
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        module.imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            module.exports.push((export.name, export.index));
                        }
                    }
                }
                Payload::StartSection { func, .. } => module.indirect.push(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        module.indirect.extend(functions_in(element?.items)?);
                    }
                }
                Payload::CodeSectionStart { range, .. } => {
                    (module.head, module.tail) = (&bytes[..section_end], &bytes[range.end..]);
                }
                Payload::CodeSectionEntry(body) => {
                    let (body, mut sized) = (without_panics(&body)?, Vec::new());
                    let code =
                        FunctionBody::new(BinaryReader::new(&body, 0)).get_operators_reader()?;
                    module.calls.push(named_by(code)?);
                    body.encode(&mut sized);
                    module.bodies.push(sized);
                }
                _ => {}
            }
            section_end = section.map_or(section_end, |(_, range)| range.end);
        }
        Ok(module)
    }

    /// For each body, whether it can run once these functions are called.
    pub(super) fn reached_from(&self, functions: impl Iterator<Item = u32>) -> Vec<bool> {
        let mut reached = vec![false; self.bodies.len()];
        let mut waiting: Vec<u32> = functions.chain(self.indirect.iter().copied()).collect();
        while let Some(function) = waiting.pop() {
            let Some(body) = (function as usize).checked_sub(self.imported) else { continue };
            if !std::mem::replace(&mut reached[body], true) {
                waiting.extend(&self.calls[body]);
            }
        }
        reached
    }
}

fn functions_in(items: ElementItems) -> Result<Vec<u32>> {
    match items {
        ElementItems::Functions(functions) => functions.into_iter().collect(),
        ElementItems::Expressions(_, expressions) => {
            let mut functions = Vec::new();
            for expression in expressions {
                functions.extend(named_by(expression?.get_operators_reader())?);
            }
            Ok(functions)
        }
    }
}

fn named_by(code: OperatorsReader) -> Result<Vec<u32>> {
    let mut functions = Vec::new();
    for operator in code {
        if let Operator::Call { function_index }
        | Operator::ReturnCall { function_index }
        | Operator::RefFunc { function_index } = operator?
        {
            functions.push(function_index);
        }
    }
    Ok(functions)
}
