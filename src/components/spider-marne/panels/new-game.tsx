import { h, type VNode } from '@stencil/core';
import type { Panel } from '../../../applet/dialogue';
import type { Language, Message } from '../../../game/wording';
import { SUIT_COUNTS } from '../../../spider/cards';
import type { SpiderApplet } from '../definition';
import { opening, readDeal } from '../settings';
import { dealWinnable } from '../solving';
import { label, say } from '../wording/labels';

const KINDS = ['randomDeal', 'winnableDeal', 'numberedDeal'] as const;

/** `isLeaving` adds the warning that a game in progress will be lost. */
export function newGamePanel(applet: SpiderApplet, isLeaving: boolean): Panel {
  const { session, dialogue, redraw } = applet;
  let { suits } = session.position;
  let kind: (typeof KINDS)[number] = 'randomDeal';
  let number = '';
  let error: Message | null = null;

  function start(): boolean {
    if (kind === 'winnableDeal') {
      void dealWinnable(applet, suits, applet.assistant.forPlayer());
      return true;
    }
    const deal = kind === 'numberedDeal' ? readDeal(number.replace(/\s/g, '')) : null;
    if (deal && !deal.ok) {
      error = deal.reason;
      dialogue.speak(error);
      return false;
    }
    const game = opening({ suits, deal: deal?.value });
    session.begin(game.start, game.origin);
    return true;
  }

  function onInput({ target }: Event): void {
    number = (target as HTMLInputElement).value;
    kind = 'numberedDeal';
    error = null;
    redraw();
  }

  function radio(name: string, text: string, isChecked: boolean, choose: () => void): VNode {
    const onChange = (): void => {
      choose();
      error = null;
      redraw();
    };
    return (
      <label>
        <input type="radio" name={name} checked={isChecked} onChange={onChange} />
        {text}
      </label>
    );
  }

  const body = (language: Language): VNode[] => [
    <fieldset>
      <legend>{label('suits')(language)}</legend>
      {SUIT_COUNTS.map((count) => {
        const text = say({ kind: 'suits', suits: count })(language);
        return radio('suits', text, count === suits, () => (suits = count));
      })}
    </fieldset>,
    <fieldset class="deals">
      <legend>{label('deal')(language)}</legend>
      {KINDS.map((one) => radio('deal', label(one)(language), one === kind, () => (kind = one)))}
      <input
        type="text"
        inputmode="numeric"
        aria-label={label('dealNumber')(language)}
        aria-invalid={String(error !== null)}
        aria-describedby="panel-warning"
        onInput={onInput}
      />
    </fieldset>,
  ];

  return {
    title: label('newGame'),
    body,
    warning: () => error ?? (isLeaving ? label('leaving') : null),
    offers: [{ name: 'confirm', label: label('start'), isPrimary: true, run: start }],
  };
}
