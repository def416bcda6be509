import { join } from 'node:path';
import ts from 'typescript';
import { type Package, ROOT } from '../packages';

export interface Export {
  name: string;
  isType: boolean;
  /** Tagged `@addon`: only add-ons and tools need it. */
  isForAddons: boolean;
  comment: string;
  /** As in a declaration file, with the comments of its members. */
  declaration: string;
}

const entryOf = ({ folder }: Package): string => join(folder, 'src/index.ts');

/** Reads the packages' source once, and gives a function that lists one package's exports by name. */
export function exportReader(packages: Package[]): (from: Package) => Export[] {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, files: [] }, ts.sys, ROOT);
  const program = ts.createProgram(packages.map(entryOf), {
    ...options,
    types: ['node'],
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
  });
  const checker = program.getTypeChecker();

  const emitted = new Map<ts.SourceFile, ts.SourceFile>();
  function declarationFileOf(source: ts.SourceFile): ts.SourceFile {
    if (!emitted.has(source)) {
      program.emit(source, (name, text) =>
        emitted.set(source, ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true)),
      );
    }
    return emitted.get(source) ?? source;
  }

  function describe(exported: ts.Symbol): Export {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const source = symbol.declarations?.[0]?.getSourceFile();
    const statements = source ? declarationFileOf(source).statements : [];
    const tag = symbol.getJsDocTags(checker).find(({ name }) => name === 'addon');
    return {
      name: exported.name,
      isType: !(symbol.flags & ts.SymbolFlags.Value),
      isForAddons: tag !== undefined,
      comment: ts
        .displayPartsToString([...symbol.getDocumentationComment(checker), ...(tag?.text ?? [])])
        .trim(),
      declaration: statements
        .filter((statement) => nameOf(statement) === symbol.name)
        .map((statement) => statement.getText().replace(/^(export )?(declare )?/, ''))
        .join('\n')
        .replace(/import\(["'][^"']+["']\)\./g, '')
        .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2)),
    };
  }

  return (from) => {
    const entry = program.getSourceFile(entryOf(from));
    const module = entry && checker.getSymbolAtLocation(entry);
    if (!module) throw new Error(`${entryOf(from)} is not a module.`);
    return checker
      .getExportsOfModule(module)
      .map(describe)
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  };
}

function nameOf(statement: ts.Statement): string | undefined {
  const declaration = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : statement;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText();
}
