// The fields that settle how a file is read, where it can be read in two ways.

import type { ComponentChild } from "preact";
import type { Message } from "../../engine/protocol";
import { useWords, verbatim } from "../../shell/language";
import { Select, Switch } from "../../ui/controls";
import { TextField } from "../../ui/fields";
import type { UserFile } from "../../ui/files";
import { EncodingSelect, needsEncoding } from "./encoding";
import type { Reading, RosterTable } from "./people";
import { words } from "./words";

export function HiddenRowsSelect(props: {
  value: Reading["hidden_rows"];
  onChange: (value: Reading["hidden_rows"]) => void;
}): ComponentChild {
  const options = [
    ["", words.askOfHidden],
    ["read", words.readHidden],
    ["skip", words.skipHidden],
  ] as const;
  return <Select<Reading["hidden_rows"]> label={words.hiddenRows} options={options} {...props} />;
}

export function ReadingFields(props: {
  file: UserFile;
  reading: Reading;
  /** As it was last read, which shows what an empty field comes to. */
  roster?: RosterTable;
  isRefused: boolean;
  onChange: (reading: Reading) => void;
}): ComponentChild {
  const t = useWords();
  const { file, reading, roster } = props;
  const change = (fields: Partial<Reading>): void => props.onChange({ ...reading, ...fields });
  const headings = (columns: readonly number[] = []): string =>
    columns.map((column) => roster?.columns[column]).join(", ");
  const fields = [
    ["id_column", words.idColumn, headings(roster?.idColumns)],
    ["name_column", words.nameColumn, headings(roster?.nameColumns)],
    ["pin_column", words.pinColumn, headings(roster?.pinColumns)],
    ["sheet", words.sheet, ""],
  ] as const;
  const encoding = (
    <EncodingSelect
      file={file}
      value={reading.encoding}
      onChange={(name) => change({ encoding: name })}
    />
  );
  const isForeign = needsEncoding(file);
  return (
    <>
      {isForeign && encoding}
      <details open={props.isRefused && !isForeign ? true : undefined}>
        <summary>{t(words.howToRead)}</summary>
        <div class="stack">
          <div class="row">
            {fields.map(([flag, label, usual]) => (
              <TextField
                key={flag}
                label={label}
                value={reading[flag]}
                placeholder={verbatim(usual)}
                onCommit={(text) => {
                  change({ [flag]: text });
                  return undefined;
                }}
              />
            ))}
          </div>
          <Switch
            label={words.noHeader}
            value={reading.no_header}
            onChange={(isSet) => change({ no_header: isSet })}
          />
          <HiddenRowsSelect
            value={reading.hidden_rows}
            onChange={(choice) => change({ hidden_rows: choice })}
          />
          {!isForeign && encoding}
        </div>
      </details>
    </>
  );
}

/** A menu for each column that is chosen, and one for another. */
export function ColumnsSelect(props: {
  first: Message;
  further: Message;
  columns: readonly string[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}): ComponentChild {
  const { columns, chosen } = props;
  return [...chosen, ""].map((value, at) => (
    <Select
      key={at}
      label={at === 0 ? props.first : props.further}
      value={value}
      options={[
        ["", words.nothing],
        ...columns
          .filter((column) => column === value || !chosen.includes(column))
          .map((column) => [column, verbatim(column)] as const),
      ]}
      onChange={(column) =>
        props.onChange([...chosen.slice(0, at), column, ...chosen.slice(at + 1)].filter(Boolean))
      }
    />
  ));
}
