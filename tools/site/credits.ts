// What ships without an npm package's licence file to speak for it.

export interface Credit {
  name: string;
  holders: string[];
  /** Names of files in tools/site/terms. */
  terms: string[];
  /** The first part of its `#include` paths, if the C++ names it. */
  include?: string;
}

export const IN_THE_SITE: Credit[] = [
  { name: "Fluent Emoji", holders: ["Microsoft Corporation"], terms: ["MIT"] },
  {
    name: "Vite and Rolldown, whose helpers are in the scripts",
    holders: [
      "2019-present, VoidZero Inc. and Vite contributors",
      "2024-present VoidZero Inc. & Contributors",
    ],
    terms: ["MIT"],
  },
  {
    name: "RapidJSON",
    include: "rapidjson",
    holders: ["2015 THL A29 Limited, a Tencent company, and Milo Yip"],
    terms: ["MIT"],
  },
  {
    name: "UTF8-CPP",
    include: "utf8",
    holders: ["2006-2021 Nemanja Trifunovic"],
    terms: ["BSL-1.0"],
  },
  {
    name: "LLVM's libc++, libc++abi and compiler-rt",
    holders: ["2003-2019 University of Illinois at Urbana-Champaign, and the LLVM contributors"],
    terms: ["Apache-2.0", "LLVM-exception"],
  },
  {
    name: "wasi-libc",
    holders: ["2018-2020 Dan Gohman and the wasi-libc contributors"],
    terms: ["MIT"],
  },
  {
    name: "cloudlibc and libpreopen, in wasi-libc",
    holders: [
      "2015-2017 Nuxi (https://nuxi.nl/) and contributors",
      "2016-2017 Stanley Uche Godfrey",
      "2016-2018 Jonathan Anderson",
    ],
    terms: ["BSD-2-Clause"],
  },
  {
    name: "musl, in wasi-libc",
    holders: ["2005-2020 Rich Felker, et al.", "2017-2018 Arm Limited", "2011 Valentin Ochs"],
    terms: ["MIT"],
  },
  { name: "fdlibm, in musl", holders: ["1993, 2004 Sun Microsystems, Inc."], terms: ["SunPro"] },
  { name: "dlmalloc, by Doug Lea, in wasi-libc", holders: [], terms: ["CC0-1.0"] },
];

/** Compiled into `tictactoe` and `pbrain-tictactoe`, some only into those of the tarball. */
export const IN_THE_PROGRAMS: Credit[] = [
  {
    name: "Boost",
    include: "boost",
    holders: ["the authors of the Boost libraries"],
    terms: ["BSL-1.0"],
  },
  {
    name: "Brotli",
    include: "brotli",
    holders: ["2009, 2010, 2013-2016 the Brotli Authors"],
    terms: ["MIT"],
  },
  {
    name: "CLI11",
    include: "CLI",
    holders: [
      "2017-2021 University of Cincinnati, developed by Henry Schreiner under NSF AWARD 1414736",
    ],
    terms: ["BSD-3-Clause"],
  },
  {
    name: "fmt",
    include: "fmt",
    holders: ["2012-present Victor Zverovich and fmt contributors"],
    terms: ["MIT"],
  },
  {
    name: "OpenSSL",
    include: "openssl",
    holders: ["1998-2025 The OpenSSL Project Authors", "1995-1998 Eric A. Young, Tim J. Hudson"],
    terms: ["Apache-2.0"],
  },
  {
    name: "JSON for Modern C++",
    include: "nlohmann",
    holders: [
      "2013-2022 Niels Lohmann",
      "2008-2009 Björn Hoehrmann (the UTF-8 decoder)",
      "2009 Florian Loitsch (Grisu2)",
      "2016-2021 Evan Nemerson (Hedley)",
    ],
    terms: ["MIT"],
  },
  {
    name: "Abseil, in JSON for Modern C++",
    holders: ["2018 The Abseil Authors"],
    terms: ["Apache-2.0"],
  },
  {
    name: "SQLiteCpp",
    include: "SQLiteCpp",
    holders: [
      "2012-2022 Sebastien Rombauts",
      "2015 Shibao HONG",
      "2016 Paul Dreik",
      "2019 Maximilian Bachmann",
      "2020 Kelvin Hammond",
    ],
    terms: ["MIT"],
  },
  {
    name: "zlib",
    include: "zlib",
    holders: ["1995-2024 Jean-loup Gailly and Mark Adler"],
    terms: ["Zlib"],
  },
];
