def inches_to_cm(inches):
    return inches * 2.54


def acres_to_hectares(acres):
    return acres * 0.40468564224


def fahrenheit_to_celsius(degrees):
    return (degrees - 32) * 5 / 9
