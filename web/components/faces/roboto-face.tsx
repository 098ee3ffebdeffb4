import type { JSX } from "preact";
import "./roboto-face.css";

export type Mood = "calm" | "thinking" | "cheering" | "sulking" | "friendly";

/** Eyes and mouth, as glowing strokes on the visor. */
const EXPRESSIONS: Record<Mood, { eyes: string; mouth: string }> = {
  calm: { eyes: "M37 48v7M63 48v7", mouth: "M43 66q7 5 14 0" },
  thinking: { eyes: "M40 45v5M66 45v5", mouth: "M47 67h9" },
  cheering: { eyes: "M31 54q6-10 12 0M57 54q6-10 12 0", mouth: "M41 63h18q-1 9-9 9t-9-9z" },
  sulking: { eyes: "M32 55l9-4M68 55l-9-4", mouth: "M44 69q6-5 12 0" },
  friendly: { eyes: "M37 48v7M58 53q5-5 11 0", mouth: "M41 64q9 8 18 0" },
};

export function RobotoFace({ mood = "calm" }: { mood?: Mood | undefined }): JSX.Element {
  const { eyes, mouth } = EXPRESSIONS[mood];
  return (
    <svg class="picture roboto" data-mood={mood} viewBox="0 0 100 100" aria-hidden="true">
      <g class="roboto-head">
        <g class="roboto-aerial">
          <path d="M50 26V13" stroke="#6f7fb3" stroke-width="4" />
          <circle cx="50" cy="11" r="7" />
          <circle cx="48" cy="9" r="2" fill="#fff" opacity=".7" />
        </g>
        <rect x="2" y="45" width="96" height="24" rx="9" fill="#ff8a3d" />
        <rect x="10" y="23" width="80" height="69" rx="25" fill="#8fa3dc" />
        <rect x="10" y="23" width="80" height="63" rx="25" fill="#bfcdf5" />
        <path d="M24 32q4-4 11-4" class="roboto-shine" />
        <rect x="19" y="35" width="62" height="43" rx="18" fill="#232a52" />
        <path d="M26 64h3M71 64h3" class="roboto-cheeks" />
        <path d={eyes} class="roboto-eyes" />
        <path d={mouth} class="roboto-mouth" />
      </g>
    </svg>
  );
}
