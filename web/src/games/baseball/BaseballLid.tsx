import { Pips } from "../../ui/Die";
import { Lid } from "../../ui/Lid";

export function BaseballLid() {
  return (
    <Lid colour="var(--mustard)">
      <path d="M240 190L110 60a190 190 0 01260 0z" transform="translate(0 6)" fill="#3f9160" />
      <path d="M240 176l-76-76a86 86 0 01152 0z" fill="#dca56a" />
      <path d="M240 156l-42-42 42-42 42 42z" fill="#3f9160" />
      <path
        d="M198 106l8 8-8 8-8-8zM240 64l8 8-8 8-8-8zM282 106l8 8-8 8-8-8z"
        fill="var(--cream)"
      />
      <g transform="translate(40 84) rotate(-16) scale(1.3)" class="die" data-kind="d6">
        <Pips face={5} />
      </g>
      <g transform="translate(405 100) rotate(24)" fill="none">
        <circle r="34" fill="var(--cream)" />
        <path
          d="M-21-25c14 14 14 36 0 50M21-25c-14 14-14 36 0 50"
          stroke="var(--tomato)"
          stroke-width="5"
          stroke-dasharray="2 4"
        />
      </g>
    </Lid>
  );
}
