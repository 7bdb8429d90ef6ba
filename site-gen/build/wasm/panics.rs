//! Takes the calls that report a panic out of a function. In a browser they print nothing and end
//! in a trap, so the trap alone does the same, and the code that formats the messages can go.

use wasmparser::{FunctionBody, Operator, Result};

/// A function's locals and code, with each call that never returns left out, and its arguments too.
pub(super) fn without_panics(body: &FunctionBody) -> Result<Vec<u8>> {
    let (bytes, origin) = (body.as_bytes(), body.range().start);
    let mut code = body.get_operators_reader()?;
    let locals = &bytes[..code.original_position() - origin];
    let mut kept: Vec<(Operator, &[u8])> = Vec::new();
    while !code.eof() {
        let (operator, start) = code.read_with_offset()?;
        // The compiler puts a trap straight after a call only if the call cannot return.
        if matches!(
            (&operator, kept.last()),
            (Operator::Unreachable, Some((Operator::Call { .. }, _)))
        ) {
            kept.pop();
            while kept.pop_if(|(earlier, _)| only_makes_a_value(earlier)).is_some() {}
        }
        kept.push((operator, &bytes[start - origin..code.original_position() - origin]));
    }
    Ok([locals].into_iter().chain(kept.into_iter().map(|kept| kept.1)).flatten().copied().collect())
}

fn only_makes_a_value(operator: &Operator) -> bool {
    use Operator::{I32Add, I32Const, I64Const, LocalGet};
    matches!(operator, I32Const { .. } | I64Const { .. } | LocalGet { .. } | I32Add)
}
