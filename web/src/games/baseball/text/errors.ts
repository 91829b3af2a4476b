// Baseball's own refusal codes. The French is model-made.

export const errors = {
  invalid_lineup: [
    "That lineup is not valid. Change it, and try again.",
    "Cet alignement n'est pas valable. Corrigez-le, puis réessayez.",
  ],
  auto_mode_not_supported: [
    "Automatic mode and bots need a saved card for every player. Choose manual mode, or another team.",
    "Le mode automatique et les robots demandent une carte enregistrée par joueur. Choisissez le mode manuel, ou une autre équipe.",
  ],
} as const;
