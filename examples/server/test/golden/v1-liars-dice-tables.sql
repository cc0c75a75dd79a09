-- The tables of a server of release 0.3.0, from pg_dump --inserts. Never change or regenerate this file.
CREATE TABLE public.entries (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    entry json NOT NULL
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    header json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
INSERT INTO public.entries VALUES ('e97bddf7-842c-40ce-ada5-a8fe1697e85c', 0, '{"seq":0,"rolls":[5,5],"events":[{"type":"roundBegan","cups":[1,1],"first":0},{"type":"rolled","player":0,"hand":[6]},{"type":"rolled","player":1,"hand":[6]}]}');
INSERT INTO public.entries VALUES ('e97bddf7-842c-40ce-ada5-a8fe1697e85c', 1, '{"seq":1,"command":{"type":"bid","count":1,"face":2},"events":[{"type":"bid","player":0,"count":1,"face":2}]}');
INSERT INTO public.entries VALUES ('e97bddf7-842c-40ce-ada5-a8fe1697e85c', 2, '{"seq":2,"command":{"type":"bid","count":1,"face":3},"events":[{"type":"bid","player":1,"count":1,"face":3}]}');
INSERT INTO public.entries VALUES ('e97bddf7-842c-40ce-ada5-a8fe1697e85c', 3, '{"seq":3,"command":{"type":"challenge"},"events":[{"type":"challenged","player":0,"hands":[[6],[6]],"loser":1},{"type":"won","player":0}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 0, '{"seq":0,"rolls":[5,2,2,0,5,4],"events":[{"type":"roundBegan","cups":[2,2,2],"first":0},{"type":"rolled","player":0,"hand":[3,6]},{"type":"rolled","player":1,"hand":[1,3]},{"type":"rolled","player":2,"hand":[5,6]}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 1, '{"seq":1,"command":{"type":"bid","count":1,"face":2},"events":[{"type":"bid","player":0,"count":1,"face":2}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 2, '{"seq":2,"command":{"type":"bid","count":1,"face":3},"events":[{"type":"bid","player":1,"count":1,"face":3}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 3, '{"seq":3,"command":{"type":"challenge"},"rolls":[4,3,2,0,1],"events":[{"type":"challenged","player":2,"hands":[[3,6],[1,3],[5,6]],"loser":2},{"type":"roundBegan","cups":[2,2,1],"first":2},{"type":"rolled","player":0,"hand":[4,5]},{"type":"rolled","player":1,"hand":[1,3]},{"type":"rolled","player":2,"hand":[2]}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 4, '{"seq":4,"command":{"type":"bid","count":1,"face":2},"events":[{"type":"bid","player":2,"count":1,"face":2}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 5, '{"seq":5,"command":{"type":"bid","count":1,"face":3},"events":[{"type":"bid","player":0,"count":1,"face":3}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 6, '{"seq":6,"command":{"type":"challenge"},"rolls":[2,2,2,3],"events":[{"type":"challenged","player":1,"hands":[[4,5],[1,3],[2]],"loser":1},{"type":"roundBegan","cups":[2,1,1],"first":1},{"type":"rolled","player":0,"hand":[3,3]},{"type":"rolled","player":1,"hand":[3]},{"type":"rolled","player":2,"hand":[4]}]}');
INSERT INTO public.entries VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', 7, '{"seq":7,"command":{"type":"bid","count":1,"face":2},"events":[{"type":"bid","player":1,"count":1,"face":2}]}');
INSERT INTO public.games VALUES ('e97bddf7-842c-40ce-ada5-a8fe1697e85c', '{"format":"wumpus-cauldron","version":1,"game":"liars-dice","rulesVersion":1,"seed":"yaw0-j4hp-5b60-sxq5","options":{"players":2,"dice":1},"meta":{"secretHashes":["9157f0c7aad198320505dc92662dbca734b708daf347cb3b32041cf9dc5fea34","1196c3cd1d21e4017f13222178a7b291c2b001ed4c163e327a38d55f49f6cd96"]}}', '2027-01-02 14:05:49.593482+00');
INSERT INTO public.games VALUES ('107299b1-2890-4909-bf78-afa2678d1e37', '{"format":"wumpus-cauldron","version":1,"game":"liars-dice","rulesVersion":1,"seed":"43bt-efsm-fynx-dq0r","options":{"players":3,"dice":2},"meta":{"secretHashes":["a1b2ec655718cc35a11f3624f73c373b99f50f8a65b329d9ea7e6f42ab7bea66","3a4f038bfc2dfa88c70a8d4207f79b52dedec771f6d2afa44cdf50f5a076062b","371085f84b2de587907c00f1154f0950b2d4aa0030da89202e7cff9def425cff"]}}', '2027-01-02 14:05:49.666059+00');
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
