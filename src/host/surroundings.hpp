#pragma once

#include "host/clock.hpp"
#include "host/seed.hpp"
