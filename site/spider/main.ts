import type { SpiderState } from '../../entries/types/applet-games';
import { openGamePage } from '../play/page';
import type { Attributes } from '../shared/games';
import { offerSuits } from './suits';

void openGamePage<SpiderState>({
  tag: 'spider-marne',
  naming: ['deal', 'layout'],
  kindOf: ({ suits }) => ({ suits: String(suits) }),
  startOf: ({ suits, deal }, { start }): Attributes =>
    deal === null ? { layout: String(start.layout) } : { suits: String(suits), deal: String(deal) },
}).then(offerSuits);
