import { h, type FunctionalComponent } from '@stencil/core';
import type { Language, Message } from '../../game/wording';
import type { Command, Panel } from '../dialogue';
import { label } from '../labels';
import { Offers } from './button';

interface Props {
  panel: Panel;
  language: Language;
  close: () => void;
}

/** Not a modal dialog, which would block the whole host page. */
export const PanelView: FunctionalComponent<Props> = ({ panel, language, close }) => {
  const offers = (panel.offers ?? []).map((offer): Command => ({
    ...offer,
    run: () => offer.run() !== false && close(),
  }));
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    offers.find(({ isPrimary }) => isPrimary)?.run();
  };
  const warning = panel.warning?.();
  return (
    <div key={panel.title('en')} class="backdrop">
      <dialog
        open
        part="panel"
        aria-labelledby="panel-title"
        aria-describedby="panel-warning"
        onKeyDown={submitOnEnter}
        onClickCapture={ignoreRepeat}
      >
        <h2 id="panel-title">{panel.title(language)}</h2>
        <div class="panel-body" tabindex={0} role="group" aria-labelledby="panel-title">
          {panel.body(language)}
        </div>
        <p id="panel-warning" class="warning" hidden={!warning}>
          {warning?.(language)}
        </p>
        <Offers
          offers={[...offers, { name: 'close', label: label('close'), run: close }]}
          language={language}
        />
      </dialog>
    </div>
  );
};

/** The second half of a double tap that opened the panel must not answer it unread. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function textPanel(title: Message, text: Message, offers?: readonly Command[]): Panel {
  const paragraphs = (language: Language): string[] => text(language).split('\n');
  return { title, offers, body: (language) => paragraphs(language).map((line) => <p>{line}</p>) };
}

/** Asks before a command that cannot be taken back. */
export function confirmation(command: Command, warning: Message, title = command.label): Panel {
  return textPanel(title, warning, [{ ...command, name: 'confirm', isPrimary: true }]);
}
