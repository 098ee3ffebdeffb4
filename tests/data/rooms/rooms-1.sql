SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.clock (
    "time" bigint NOT NULL
);
CREATE TABLE public.nodes (
    id bigint NOT NULL,
    seen bigint NOT NULL
);
CREATE TABLE public.rooms (
    id text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    written bigint NOT NULL,
    written_day bigint GENERATED ALWAYS AS ((written / 86400)) STORED,
    state text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.tictactoe_schema (
    version integer NOT NULL
);
INSERT INTO public.clock VALUES (122);
INSERT INTO public.rooms VALUES ('1fv9r242swkanajynmkj', 1, 1798187194, DEFAULT, '{"version":1,"match":{"revision":0,"turnId":1,"settings":{"opponent":"online","level":"medium","mark":"x","first":"alternate","clock":"off","next":"tap"},"table":{"position":"9x9/5","starter":"one","tossed":false,"eased":false,"score":{"one":0,"two":0,"draws":0,"streak":0},"scoreBefore":{"one":0,"two":0,"draws":0,"streak":0}},"setAside":null,"timer":{"began":26,"pausedAt":null,"started":false,"timeouts":0}},"host":{"key":"204yyww3x4b29cajyy42m22ew7vre2t9","character":"frog","receipts":[],"nodes":[{"id":4345297591496504}]},"guest":null,"news":[],"newsCount":0}');
INSERT INTO public.rooms VALUES ('rwknd02be0cext2pqea0', 13, 1798187194, DEFAULT, '{"version":1,"match":{"revision":9,"turnId":9,"settings":{"opponent":"online","level":"medium","mark":"x","first":"alternate","clock":"60","next":"tap"},"table":{"position":"3x3/3/o b2 a1","starter":"two","tossed":false,"eased":false,"score":{"one":1,"two":0,"draws":0,"streak":1},"scoreBefore":{"one":1,"two":0,"draws":0,"streak":1}},"setAside":null,"timer":{"began":114,"pausedAt":null,"started":true,"timeouts":0}},"host":{"key":"v9xj19kavh6n14kkc80bcnepg9zyg4x3","character":"dragon","receipts":[{"id":"db98e4b9583f"},{"id":"7939df9218e5"},{"id":"dae6506530e1"},{"id":"a5b81b98faa3"},{"id":"last"}],"nodes":[{"id":4345297591496504}]},"guest":{"key":"zq9kf67sha2sw7hz5af1adnxzsgjanff","character":"panda","receipts":[{"id":"25b526ef1fed"},{"id":"81ecadbbacaa"},{"id":"0fa75003464d"},{"id":"9ffca0df69d3"},{"id":"c7c18490d805"},{"id":"0dc84aaf4fab","refusal":"not-your-turn"},{"id":"6935fd369b32"}],"nodes":[{"id":4345297591496504}]},"news":[{"kind":"won","seat":"one","cell":null},{"kind":"rematch","seat":"one","cell":null},{"kind":"began","seat":"two","cell":null},{"kind":"moved","seat":"two","cell":"b2"},{"seat":"two","reaction":"heart"},{"kind":"moved","seat":"one","cell":"a1"}],"newsCount":12}');
INSERT INTO public.tictactoe_schema VALUES (1);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
CREATE INDEX rooms_by_age ON public.rooms USING btree (written_day);
