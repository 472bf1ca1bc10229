import { backend, getMenu } from "../api";
import type { PortraitInfo, RatingInfo } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { useReviews } from "./reviewing";

const REDRAWN_EVERY = 5;
const [LOWEST, HIGHEST] = [700, 2100];

/** The portrait, kept up to date while the deals that it lacks are reviewed. */
export function usePortrait(first: PortraitInfo) {
  const reviewing = useReviews(first.pending);
  const { reviews, total, running } = reviewing;
  const stage = running && reviews.length < total ? Math.ceil(reviews.length / REDRAWN_EVERY) : -1;
  const latest = useLoaded(async () => (total ? backend.portrait() : first), [stage]).value;
  return { portrait: latest ?? first, reviewing };
}

const along = (rating: number) =>
  (100 * (Math.min(HIGHEST, Math.max(LOWEST, rating)) - LOWEST)) / (HIGHEST - LOWEST);

/** The player's rating, on the scale that the bots fix. */
export function Rating({ of }: { of: RatingInfo | null }) {
  const bots = useLoaded(getMenu).value?.bots.filter(({ rating }) => rating !== null) ?? [];
  const [low, high] = of?.interval ?? [];
  const name = bots.find(({ level }) => level === of?.level)?.character;
  return (
    <section class="panel rating">
      <h2>
        {say("rating.title")} {of && <b>{of.value}</b>}
      </h2>
      {of && name ? (
        <>
          <p>
            {say("rating.like", { name })} {of.trend && say(`rating.trend.${of.trend}`)}
          </p>
          <div class="scale" aria-hidden="true">
            {bots.map(({ level, character, rating }) => (
              <span key={level} style={{ left: `${along(Number(rating))}%` }}>
                <Portrait person={{ name: character, bot: level, side: 1 }} />
              </span>
            ))}
            <i style={{ left: `${along(low)}%`, right: `${100 - along(high)}%` }} />
            <b style={{ left: `${along(of.value)}%` }} />
          </div>
          <small>
            {say("rating.interval", { low, high, count: of.deals })}{" "}
            {of.borrowed.length > 0 &&
              say("rating.borrowed", { games: of.borrowed.map((game) => say(`preset.${game}`)) })}
          </small>
        </>
      ) : (
        !of && <p>{say("rating.none")}</p>
      )}
      <small>{say("rating.about")}</small>
    </section>
  );
}
