// The Lua code that limits what a script can reach.

/**
 * Trims the standard library to what a script may use. The time budget is checked between Lua instructions, so each C
 * function that could loop for long on its own is cut into short calls or made to call back into Lua.
 */
export const SANDBOX: string = String.raw`
local error, rawget, select, type, min = error, rawget, select, type, math.min
local load_any, set_metatable, collect = load, setmetatable, collectgarbage
local rep, move, sort, concat = string.rep, table.move, table.sort, table.concat
local PIECE, MOST_JOINED = 4096, 1 << 20

dofile, loadfile, warn, string.dump = nil, nil, nil, nil

-- Bytecode is not checked by Lua, so only text may be loaded.
function load(chunk, name, _, ...) return load_any(chunk, name, "t", ...) end

function collectgarbage(option) return option == "count" and collect("count") or 0 end

-- Hooks are off while a finalizer runs.
function setmetatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then error("a script cannot use __gc", 0) end
  return set_metatable(object, metatable)
end

function string.rep(s, count, separator)
  if s == "" and (separator or "") == "" then return "" end
  return rep(s, count, separator)
end

local function less(a, b) return a < b end
function table.sort(list, before)
  return sort(list, before and function(a, b) return (before(a, b)) end or less)
end

function table.concat(list, separator, first, last)
  first, last = first or 1, last or #list
  if last + 0.0 - first > MOST_JOINED then error("too many values to concatenate", 0) end
  return concat(list, separator, first, last)
end

local function move_in_pieces(from, first, last, at, to)
  local forwards = at <= first
  for edge = forwards and first or last, forwards and last or first, forwards and PIECE or -PIECE do
    local extra = min(PIECE - 1, (forwards and last - edge or edge - first) & math.maxinteger)
    local start = forwards and edge or edge - extra
    move(from, start, start + extra, at + (start - first), to)
  end
  return to or from
end
table.move = move_in_pieces

function table.insert(list, ...)
  local count, arguments = #list, select("#", ...)
  if arguments == 1 then list[count + 1] = ... return end
  if arguments ~= 2 then error("wrong number of arguments to 'insert'", 0) end
  local at, value = ...
  if at < 1 or at > count + 1 then error("bad argument #2 to 'insert' (position out of bounds)", 0) end
  move_in_pieces(list, at, count, at + 1)
  list[at] = value
end

function table.remove(list, at)
  local count = #list
  at = at or count
  if at ~= count and (at < 1 or at > count + 1) then error("bad argument #2 to 'remove' (position out of bounds)", 0) end
  local value = list[at]
  move_in_pieces(list, at + 1, count, at)
  list[at > count and at or count] = nil
  return value
end

-- Scripts written for older versions of Lua use these.
local log = math.log
math.atan2 = math.atan
function math.pow(x, y) return x ^ y end
function math.log10(x) return log(x, 10) end

-- A replay must give what the first run gave.
math.randomseed(0)
`;
