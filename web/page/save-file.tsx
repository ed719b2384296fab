import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { BrowserSave } from './host';
import { useLanguage } from './language';

interface Props {
  readonly save: BrowserSave;
  readonly onImport: () => void;
}

interface Message {
  readonly text: string;
  /** Given when the text asks whether to go ahead. */
  readonly replace?: () => Promise<void>;
}

const FILE_NAME = 'save.json';
/** Long enough for the browser to have begun the download. */
const LINK_LIFE_MS = 10_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** Exports and imports the browser's save, as the file that the terminal keeps. */
export function SaveFile({ save, onImport }: Props): VNode {
  const language = useLanguage();
  const words = language.page.saveFile;
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<Message | null>(null);
  const attempt = (task: () => Promise<Message | null>): void =>
    void task().then(setMessage, () => setMessage({ text: words.noStorage }));

  async function exportSave(): Promise<Message | null> {
    const text = await save.export();
    if (text === null) return { text: words.nothingToExport };
    download(text);
    return null;
  }

  async function check(input: HTMLInputElement): Promise<Message | null> {
    const [file] = input.files ?? [];
    // So that choosing the same file again, once it is mended, counts as a change.
    input.value = '';
    if (file === undefined) return null;
    const checked = await save.import(file, language);
    if ('problem' in checked) return { text: checked.problem };
    return { text: words.askReplace(file.name), replace: checked.replace };
  }

  async function replace(): Promise<null> {
    await message?.replace?.();
    onImport();
    return null;
  }

  return (
    <>
      <button onClick={() => attempt(exportSave)}>{words.export}</button>
      <button onClick={() => picker.current?.click()}>{words.import}</button>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => attempt(() => check(currentTarget))}
      />
      <p
        class="save-message"
        role="status"
        ref={(line) => void (message && line?.scrollIntoView())}
      >
        {message?.text}
      </p>
      {message?.replace && (
        <>
          <button class="primary" onClick={() => attempt(replace)}>
            {words.replace}
          </button>
          <button onClick={() => setMessage(null)}>{words.keep}</button>
        </>
      )}
    </>
  );
}
