// The French is model-made.
export const talk = {
  talk: ["Chat and reactions", "Discussion et réactions"],
  "talk.news": ["Chat and reactions: new message", "Discussion et réactions : nouveau message"],
  "talk.close": ["Close the chat", "Fermer la discussion"],
  "talk.unnamed": ["Player {number}", "Joueur {number}"],
  "talk.muting": ["Mute somebody", "Masquer quelqu'un"],
  "talk.mute": ["Mute {who}", "Masquer {who}"],
  chat: ["Chat", "Discussion"],
  "chat.label": ["Say something", "Votre message"],
  "chat.send": ["Send", "Envoyer"],
  "reaction.thumbs_up": ["Nice", "Joli"],
  "reaction.applause": ["Well played", "Bien joué"],
  "reaction.laughter": ["Ha ha", "Ha ha"],
  "reaction.surprise": ["Wow", "Ça alors"],
  "reaction.oops": ["Oops", "Oups"],
  "reaction.good_game": ["Good game", "Belle partie"],
} as const;
