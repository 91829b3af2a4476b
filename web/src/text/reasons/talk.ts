// Why a reaction or a line of chat is refused. The French is model-made.

import type { LineReason, TalkReason } from "../../../wire";
import { formatDuration } from "../language";
import type { Wordings } from "./wordings";

export const talk: Wordings<TalkReason | LineReason> = {
  chat_closed: [
    "There is no chat with strangers, or at a party.",
    "On ne discute pas avec des inconnus, ni dans un tournoi.",
  ],
  talking_too_fast: ({ wait_seconds }) => [
    `That is a lot at once. Wait ${formatDuration(wait_seconds)}.`,
    `Cela fait beaucoup d'un coup. Attendez ${formatDuration(wait_seconds)}.`,
  ],
  writer_forgotten: [
    "You asked to be forgotten, so you can no longer write here.",
    "Vous avez demandé l'oubli : vous ne pouvez plus écrire ici.",
  ],
  line_unprintable: [
    "That has a character that cannot be shown. Type it again.",
    "Ce message contient un caractère invisible. Retapez-le.",
  ],
  line_length: ({ most, length }) => [
    `A message has 1 to ${most} characters, and this one has ${length}.`,
    `Un message compte de 1 à ${most} caractères, et celui-ci en a ${length}.`,
  ],
  line_offensive: [
    "That could offend other players, so it was not sent.",
    "Ce message pourrait blesser : il n'a pas été envoyé.",
  ],
};
