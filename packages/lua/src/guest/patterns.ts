// Lua's pattern matching, written in Lua so that the time budget can stop it.

/**
 * Replaces `find`, `match`, `gmatch` and `gsub`. The originals backtrack in C, where no hook can stop them. Here the
 * backtracking is in Lua, and C is asked only what takes linear time: whether a class matches, and how far.
 */
export const PATTERNS: string = String.raw`
local scan, sub, concat, unpack = string.find, string.sub, table.concat, table.unpack
local error, tostring, type, tointeger, max = error, tostring, type, math.tointeger, math.max

local function text(value)
  if type(value) == "string" or type(value) == "number" then return tostring(value) end
  error("a string was expected, but got " .. type(value), 0)
end

local function class_at(pattern, at)
  local first, last = sub(pattern, at, at), at
  if first == "%" then
    last = at + 1
  elseif first == "[" then
    last = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
    repeat last = last + (sub(pattern, last, last) == "%" and 2 or 1)
    until last > #pattern or sub(pattern, last, last) == "]"
  elseif scan("^$*+-?]", first, 1, true) then
    return "%" .. first, at + 1
  end
  if last > #pattern then error("malformed pattern (unfinished " .. first .. ")", 0) end
  if last - at > 255 then error("a set in a pattern is longer than 256 bytes", 0) end
  return sub(pattern, at, last), last + 1
end

local function compile(pattern)
  local items, open, closed, at = { captures = 0 }, {}, {}, 1
  while at <= #pattern do
    local one, two = sub(pattern, at, at), sub(pattern, at, at + 1)
    local item, class
    if one == "(" then
      items.captures = items.captures + 1
      item = { kind = two == "()" and "position" or "open", capture = items.captures }
      if two == "()" then closed[item.capture] = true else open[#open + 1] = item.capture end
      at = at + (two == "()" and 2 or 1)
    elseif one == ")" then
      item, at = { kind = "close", capture = open[#open] or error("invalid pattern capture", 0) }, at + 1
      open[#open], closed[item.capture] = nil, true
    elseif two == "$" then
      item, at = { kind = "", once = "^$" }, at + 1
    elseif two == "%b" then
      item, at = { kind = "", once = "^" .. sub(pattern, at, at + 3) }, at + 4
      if at > #pattern + 1 then error("malformed pattern (missing arguments to '%b')", 0) end
    elseif two == "%f" then
      class, at = class_at(pattern, at + 2)
      item = { kind = "", once = "^%f" .. class }
    elseif scan(two, "^%%%d") then
      item, at = { kind = "again", capture = tointeger(sub(two, 2) + 0) }, at + 2
      if not closed[item.capture] then error("invalid capture index " .. two .. " in pattern", 0) end
    else
      class, at = class_at(pattern, at)
      local kind = scan(pattern, "^[*+?-]", at) and sub(pattern, at, at) or ""
      item, at = { kind = kind, once = "^" .. class .. (kind == "-" and "" or kind) }, at + #kind
    end
    items[#items + 1] = item
  end
  if #open > 0 then error("unfinished capture", 0) end
  return items
end

local compiled = setmetatable({}, { __mode = "v" })

-- Gives the position after a match of the items from an index on, and fills in the captures.
local function advance(s, items, index, at, captures, starts)
  for i = index, #items do
    local item = items[i]
    local kind = item.kind
    if kind == "open" then starts[item.capture] = at
    elseif kind == "position" then captures[item.capture] = at
    elseif kind == "close" then captures[item.capture] = sub(s, starts[item.capture], at - 1)
    elseif kind == "again" then
      local earlier = captures[item.capture]
      if type(earlier) ~= "string" or sub(s, at, at + #earlier - 1) ~= earlier then return nil end
      at = at + #earlier
    elseif kind == "-" then
      while true do
        local after = advance(s, items, i + 1, at, captures, starts)
        if after or not scan(s, item.once, at) then return after end
        at = at + 1
      end
    else
      local _, last = scan(s, item.once, at)
      if not last then return nil end
      for longer = last + 1, kind == "" and last + 2 or at + (kind == "+" and 2 or 1), -1 do
        local after = advance(s, items, i + 1, longer, captures, starts)
        if after then return after end
      end
      at = kind == "" and last + 1 or at + (kind == "+" and 1 or 0)
    end
  end
  return at
end

-- Gives the start, the position after, and the captures of the first match that does not end where the last one did.
local function search(s, pattern, from, may_anchor, not_after)
  local anchored = may_anchor and sub(pattern, 1, 1) == "^"
  if anchored then pattern = sub(pattern, 2) end
  local items, captures, starts = compiled[pattern] or compile(pattern), {}, {}
  compiled[pattern] = items
  for start = from, anchored and from <= #s and from or #s + 1 do
    local after = advance(s, items, 1, start, captures, starts)
    if after and after ~= not_after then return start, after, captures end
  end
end

local function start_of(s, init)
  init = tointeger(init or 1) or error("a position must be an integer", 0)
  return max(1, init < 0 and #s + init + 1 or init)
end

local function results(s, start, after, captures)
  if not start then return nil end
  if #captures == 0 then return sub(s, start, after - 1) end
  return unpack(captures)
end

function string.find(s, pattern, init, plain)
  s, pattern = text(s), text(pattern)
  if plain or not scan(pattern, "[%^$*+?.([%%-]") then
    if #pattern <= 64 then return scan(s, pattern, init, true) end
    for start = start_of(s, init), #s - #pattern + 1 do
      if sub(s, start, start + #pattern - 1) == pattern then return start, start + #pattern - 1 end
    end
    return nil
  end
  local start, after, captures = search(s, pattern, start_of(s, init), true)
  if not start then return nil end
  return start, after - 1, unpack(captures)
end

function string.match(s, pattern, init)
  s = text(s)
  return results(s, search(s, text(pattern), start_of(s, init), true))
end

function string.gmatch(s, pattern, init)
  s, pattern = text(s), text(pattern)
  local from, previous = start_of(s, init), nil
  return function()
    local start, after, captures = search(s, pattern, from, false, previous)
    from, previous = after or #s + 2, after
    return results(s, start, after, captures)
  end
end

local replace = string.gsub
local function expand(template, whole, captures)
  return (replace(text(template), "%%(.?)", function(key)
    if key == "%" then return key end
    if key == "0" or (key == "1" and #captures == 0) then return whole end
    return scan(key, "%d") and captures[key + 0] or error("invalid use of '%" .. key .. "' in replacement string", 0)
  end))
end

function string.gsub(s, pattern, by, most)
  s, pattern = text(s), text(pattern)
  local pieces, count, from, previous = {}, 0, 1, nil
  while count < (most or #s + 1) and (count == 0 or sub(pattern, 1, 1) ~= "^") do
    local start, after, captures = search(s, pattern, from, true, previous)
    if not start then break end
    local whole, piece = sub(s, start, after - 1), nil
    if type(by) == "function" then piece = by(results(s, start, after, captures))
    elseif type(by) == "table" then piece = by[captures[1] or whole]
    else piece = expand(by, whole, captures) end
    pieces[#pieces + 1] = sub(s, from, start - 1) .. text(piece or whole)
    count, from, previous = count + 1, after, after
  end
  return concat(pieces) .. sub(s, from), count
end
`;
