// The Lua code that runs a script over a batch of samples, so that a batch costs one call into WebAssembly.

/** What the driver sends to the host. */
export const CHANNEL = { rows: 1, integerRows: 2, print: 3, settings: 4, unset: 5 } as const;

/** The bytes of an output row: its input row (int32), its time, and its value (a double, or an int64). */
export const ROW_BYTES = 20;

/**
 * Gives the one function that the host calls, with the name of a command and strings as its arguments. A call into Lua
 * costs far more than a sample's work, so samples cross in bulk, packed in strings.
 */
export const DRIVER: string = String.raw`
local send, getinfo = ...
local globals, error, load, rawget, select, tostring, type, xpcall = _G, error, load, rawget, select, tostring, type, xpcall
local pack, unpack, concat, math_type = string.pack, string.unpack, table.concat, math.type
local rep, spread, SAFE = string.rep, table.unpack, 1 << 53
local commands, cells, cell_count, row = {}, {}, 0, 0

function print(...)
  local words = { ... }
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  send(${CHANNEL.print}, concat(words, " "))
end

-- The host hears once of each global that is read before it is set.
local unset = {}
setmetatable(globals, { __index = function(_, name)
  if type(name) == "string" and not unset[name] then
    unset[name] = true
    send(${CHANNEL.unset}, name)
  end
end })

local function flush()
  if cell_count > 0 then send(${CHANNEL.rows}, pack("<" .. rep("i4dd", cell_count // 3), spread(cells, 1, cell_count))) end
  cell_count = 0
end

local function refuse(given, role)
  error("it must return a number, a time and a number, a table of {time, number} pairs, or nothing, but gave a "
    .. type(given) .. " as a " .. role, 0)
end

-- Every allocation calls the host, so rows wait in a table that is used again, and are packed together.
local function emit(time, value)
  local kind = math_type(value)
  if kind == "integer" and (value > SAFE or value < -SAFE) then
    flush()
    return send(${CHANNEL.integerRows}, pack("<i4dj", row, time, value))
  end
  if not kind then value = value == true and 1 or value == false and 0 or refuse(value, "value") end
  local count = cell_count + 3
  cells[count - 2], cells[count - 1], cells[count], cell_count = row, time, value, count
  if count == 3072 then flush() end
end

local function emit_pair(time, value)
  if not math_type(time) then refuse(time, "time") end
  emit(time, value)
end

local function take(time, ...)
  local first, second = ...
  if second ~= nil then
    emit_pair(first, second)
  elseif select("#", ...) > 1 then
    -- A time with no value is no sample, and must not pass for a value.
    return
  elseif type(first) == "table" then
    for i = 1, #first do
      local pair = first[i]
      if type(pair) ~= "table" then error("a table that it returns must hold {time, number} pairs", 0) end
      emit_pair(pair[1], pair[2])
    end
  elseif first ~= nil then
    emit(time, first)
  end
end

-- Each sample is unpacked by a function made for its number of values, so that calc gets no more than those.
local steppers = {}
local function stepper(count)
  local names = {}
  for i = 1, count do names[i] = "v" .. i end
  local list = concat(names, ",")
  steppers[count] = load("local take, unpack = ... return function(calc, format, packed, at) local " .. list
    .. ", after = unpack(format, packed, at) take(v1, calc(" .. list .. ")) return after end", "=sandbox")(take, unpack)
  return steppers[count]
end

function commands.load(name, code)
  local chunk, problem = load(code, "=" .. name)
  if not chunk then error(problem, 0) end
  chunk()
end

function commands.run(count, format, packed)
  local calc, next_sample, at = rawget(globals, "calc"), steppers[count] or stepper(count), 1
  row = 0
  while at <= #packed do
    at = next_sample(calc, format, packed, at)
    row = row + 1
  end
end

function commands.settings(...)
  for i = 1, select("#", ...) do
    local key = select(i, ...)
    local value = rawget(globals, key)
    local items = type(value) == "table" and value or { value }
    for j = 1, #items do send(${CHANNEL.settings}, key .. " " .. type(items[j]) .. " " .. tostring(items[j])) end
  end
end

-- Puts the innermost line of the script itself in front of a message.
local function locate(problem)
  for level = 2, 200 do
    local frame = getinfo(level, "Sl")
    if not frame then break end
    if frame.currentline > 0 and frame.short_src ~= "sandbox" then
      return frame.short_src .. ":" .. frame.currentline .. ": " .. tostring(problem)
    end
  end
  return tostring(problem)
end

return function(command, ...)
  local succeeded, problem = xpcall(commands[command], locate, ...)
  flush()
  if not succeeded then error(problem, 0) end
end
`;
