«% extends "workspace/src/frame.c" %»
«% block field %»
«% if too_much == "coarse" %»
    if (grams <= 0x7FFF)
        return (uint16_t)grams;
    return grams / 100 > 0x7FFF ? 0xFFFF : (uint16_t)(0x8000 | grams / 100);
«% else %»
    return grams > «"65535 ? 65535" if too_much == "saturate" else "65000 ? 0xFFFE"» : (uint16_t)grams;
«% endif %»
«% endblock %»
