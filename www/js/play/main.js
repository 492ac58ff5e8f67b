import { startTranslating } from '../language.js';
import { Notice } from '../notice.js';
import { offerBoardSizes } from './board-size.js';
import { offerFiles } from './files.js';
import { offerLink } from './link.js';
import { showSharedGame } from './shared-game.js';

showSharedGame();

for (const section of document.querySelectorAll('.game')) {
  const game = section.querySelector(section.id);
  const tools = section.querySelector('.tools');
  tools.append(document.querySelector('#game-tools').content.cloneNode(true));

  const notice = new Notice(tools);
  offerLink(game, tools, notice);
  offerFiles(game, tools, notice);
  const sizeForm = tools.querySelector('.board-size');
  if (sizeForm) offerBoardSizes(game, sizeForm);
}

startTranslating();
