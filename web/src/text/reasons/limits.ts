// Which of the server's limits was reached. The French is model-made.

import type { LimitReason } from "../../../wire";
import { formatDuration } from "../language";
import type { Wordings } from "./wordings";

export const limits: Wordings<LimitReason> = {
  too_many_creations: ({ wait_seconds }) => [
    `A lot is being asked from your network at once. Try again in ${formatDuration(wait_seconds)}.`,
    `Votre réseau envoie beaucoup de demandes à la fois. Réessayez dans ${formatDuration(wait_seconds)}.`,
  ],
  too_many_wrong_codes: ({ wait_seconds }) => [
    `Too many wrong codes have been tried from your network. Check yours, and try again in ${formatDuration(wait_seconds)}.`,
    `Trop de codes erronés ont été essayés depuis votre réseau. Vérifiez le vôtre, puis réessayez dans ${formatDuration(wait_seconds)}.`,
  ],
  stored_too_much: ({ wait_seconds }) => [
    `Your network has saved as many decks, teams and games as it may for now. Try again in ${formatDuration(wait_seconds)}.`,
    `Votre réseau a atteint pour l'instant sa limite de paquets, d'équipes et de parties enregistrés. Réessayez dans ${formatDuration(wait_seconds)}.`,
  ],
  address_full: [
    "Too many people on your network are playing or watching already. Try again in a few minutes.",
    "Trop de personnes jouent ou regardent déjà depuis votre réseau. Réessayez dans quelques minutes.",
  ],
  server_full: [
    "The server is full. Try again in a few minutes.",
    "Le serveur est plein. Réessayez dans quelques minutes.",
  ],
  too_many_uploads_at_once: [
    "Too many files are being sent from here at once. Wait until the others are done, and try again.",
    "Trop de fichiers sont envoyés d'ici en même temps. Attendez la fin des autres, puis réessayez.",
  ],
  busy_reading_files: [
    "The server is busy with other files. Try again in a moment.",
    "Le serveur est occupé par d'autres fichiers. Réessayez dans un instant.",
  ],
};
