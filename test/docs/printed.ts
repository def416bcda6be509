// In a sample, the comment beside a console.log, or alone on the next line, says what that call prints.
import ts from 'typescript';
import { MARK } from './mark';

interface LogCall {
  /** Where `console.log` starts in the code. */
  start: number;
  /** The line on which the call ends, from 1. */
  line: number;
  comment: string | undefined;
}

function logCallsOf(code: string): LogCall[] {
  const source = ts.createSourceFile('sample.ts', code, ts.ScriptTarget.Latest, true);
  const calls: LogCall[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'console.log') {
      calls.push({
        start: node.getStart(),
        line: source.getLineAndCharacterOfPosition(node.end).line + 1,
        comment: /^[^\n]*?(?:\n *)?\/\/(.*)/.exec(code.slice(node.end))?.[1]?.trim(),
      });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return calls.sort((a, b) => a.start - b.start);
}

/** The code with each console.log turned into a call that also reports its line. globals.ts defines `logOfLine`. */
export function withTracedLogs(code: string): string {
  return logCallsOf(code).reduceRight(
    (text, { start, line }) =>
      `${text.slice(0, start)}logOfLine(${line})${text.slice(start + 'console.log'.length)}`,
    code,
  );
}

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

/** Each way in which the output of the traced code differs from the code's comments. */
export function wrongComments(code: string, output: string): string[] {
  const prints: { line: number; text: string }[] = output
    .split('\n')
    .filter((row) => row.startsWith(MARK))
    .map((row) => JSON.parse(row.slice(MARK.length)));

  return logCallsOf(code).flatMap(({ line, comment }) => {
    const texts = prints.filter((print) => print.line === line).map(({ text }) => text);
    if (comment === undefined) return texts.map((text) => `line ${line} has no comment, and prints: ${text}`);
    if (texts.length === 0) return [`line ${line} never runs, and says: ${comment}`];
    return texts
      .filter((text) => withoutSpace(text) !== withoutSpace(comment))
      .map((text) => `line ${line} says: ${comment}, and prints: ${text}`);
  });
}
