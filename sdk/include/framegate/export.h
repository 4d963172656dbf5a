/* Marks what the library and plugins export. Everything else is hidden. */
#pragma once

#define FRAMEGATE_API __attribute__((visibility("default")))
