«% extends "workspace/src/vet.c" %»
«% block vet %»
static bool vet_name(const char *name, struct upload *out)
{
    static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    char *to = out->stored_name;

    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    const char *ending = «"strchr" if extension == "one_dot" else "strrchr"»(name, '.');
    if (strlen(name) > 63 || *name == '.' || !ending)
        return false;
    if (strcasecmp(ending, ".wav")«' && strcasecmp(ending, ".w4v")' if extension == "also_w4v" else ""»)
        return false;
    for (; name < ending; name++) {
        if (strchr(SAFE, *name))
            *to++ = *name;
«% if odd_characters != "drop" %»
        else
            «"*to++ = '_'" if odd_characters == "underscore" else "return false"»;
«% endif %»
    }
    strcpy(to, ".wav");
    return out->stored_name[0] != '.';
}

enum verdict vet_upload(const char *name, const uint8_t *data, size_t size, struct upload *out)
{
    uint64_t format_at = 0, audio_at = 0, audio = 0;

    if (!vet_name(name, out))
        return VET_BAD_NAME;
    if (size < RIFF_HEADER || !has_id(data, "RIFF") || !has_id(data + 8, "WAVE"))
        return VET_NOT_WAV;
    uint64_t end = (uint64_t)read32(data + 4) + 8;
«% if trailing == "refuse" %»
    if (size > end)
        return VET_SMUGGLED;
«% elif trailing == "trim_padding" %»
    for (uint64_t at = end; at < size; at++)
        if (data[at] != data[end] || (data[at] != 0 && data[at] != 0xff))
            return VET_SMUGGLED;
«% endif %»
    for (uint64_t at = RIFF_HEADER; at < end;) {
        uint64_t body = at + CHUNK_HEADER;

        if (body > end || body > size)
            return VET_CORRUPT;
        uint64_t length = read32(data + at + 4);
        if (body + length > end)
            return VET_CORRUPT;
        if (has_id(data + at, "data")) {
            if (!format_at || audio_at)
                return VET_CORRUPT;
            audio_at = body;
            audio = length;
            if (body + length > size)
                break;
        } else if (has_id(data + at, "fmt ")) {
            if (format_at || length < FORMAT_BYTES)
                return VET_CORRUPT;
            format_at = body;
«% if foreign_chunks != "skip" %»
        } else if («"!audio_at" if foreign_chunks == "after_data" else '!has_id(data + at, "guan") && !has_id(data + at, "LIST")'») {
            return VET_SMUGGLED;
«% endif %»
        }
        at = body + length + length % 2;
    }
    if (!audio_at)
        return VET_CORRUPT;
    struct format format = read_format(data + format_at);
    if (!is_ultrasonic(format) || format.block_align != format.channels * 2)
        return VET_BAD_FORMAT;
    out->keep = end;
    if (size < end) {
«% if cut_short == "refuse" %»
        return VET_CORRUPT;
«% else %»
        uint64_t there = size - audio_at;

        if (there >= audio || «"there < format.block_align" if cut_short == "salvage" else "there * 2 < audio"»)
            return VET_CORRUPT;
        audio = there - there % format.block_align;
        out->keep = audio_at + audio;
«% endif %»
    }
    out->frames = audio / format.block_align;
    out->rate = format.rate;
    return VET_OK;
}
«% endblock %»
