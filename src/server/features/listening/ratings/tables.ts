import type { RatedKind } from '#domain/listening/ratings/rating.ts';

export interface RatingRow {
  id: string;
  userId: string;
  entityName: RatedKind;
  entityId: string;
  rating: number;
  description: string | null;
  createdAt: number;
  updatedAt: number;
}

declare module '../../../db/schema.ts' {
  interface Tables {
    ratings: RatingRow;
  }
}
