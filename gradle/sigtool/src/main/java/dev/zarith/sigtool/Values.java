package dev.zarith.sigtool;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Constants and annotation defaults, to and from the JSON that tables spell them in. */
final class Values {
    private Values() {}

    static ConstantDesc constant(String descriptor, String text) {
        return switch (descriptor) {
            case "J" -> Long.valueOf(text);
            case "F" -> Float.valueOf(text);
            case "D" -> Double.valueOf(text);
            case "Ljava/lang/String;" -> JsonParser.parseString(text).getAsString();
            default -> Integer.valueOf(text);
        };
    }

    static String spell(ConstantDesc constant) {
        return constant instanceof String text ? new JsonPrimitive(text).toString() : constant.toString();
    }

    static AnnotationValue defaultOf(Member element, Api api) {
        return value(returnType(element), JsonParser.parseString(element.keys().get("default")), api);
    }

    private static ClassDesc returnType(Member element) {
        return MethodTypeDesc.ofDescriptor(element.descriptor()).returnType();
    }

    private static AnnotationValue value(ClassDesc type, JsonElement json, Api api) {
        if (type.isArray()) {
            return AnnotationValue.ofArray(json.getAsJsonArray().asList().stream()
                    .map(item -> value(type.componentType(), item, api))
                    .toList());
        }
        return switch (type.descriptorString()) {
            case "Z" -> AnnotationValue.ofBoolean(json.getAsInt() != 0);
            case "B" -> AnnotationValue.ofByte(json.getAsByte());
            case "C" -> AnnotationValue.ofChar((char) json.getAsInt());
            case "S" -> AnnotationValue.ofShort(json.getAsShort());
            case "I" -> AnnotationValue.ofInt(json.getAsInt());
            case "J" -> AnnotationValue.ofLong(json.getAsLong());
            case "F" -> AnnotationValue.ofFloat(json.getAsFloat());
            case "D" -> AnnotationValue.ofDouble(json.getAsDouble());
            case "Ljava/lang/String;" -> AnnotationValue.ofString(json.getAsString());
            case "Ljava/lang/Class;" -> AnnotationValue.ofClass(ClassDesc.ofDescriptor(json.getAsString()));
            default ->
                json.isJsonObject()
                        ? annotation(type, json.getAsJsonObject(), api)
                        : AnnotationValue.ofEnum(type, json.getAsString());
        };
    }

    private static AnnotationValue annotation(ClassDesc type, JsonObject json, Api api) {
        String descriptor = type.descriptorString();
        List<AnnotationElement> elements = api.visibleMembers(descriptor.substring(1, descriptor.length() - 1)).stream()
                .filter(element -> json.has(element.name()))
                .map(element ->
                        AnnotationElement.of(element.name(), value(returnType(element), json.get(element.name()), api)))
                .toList();
        return AnnotationValue.ofAnnotation(Annotation.of(type, elements));
    }

    static JsonElement json(AnnotationValue value) {
        return switch (value) {
            case AnnotationValue.OfString text -> new JsonPrimitive(text.stringValue());
            case AnnotationValue.OfConstant number ->
                new JsonPrimitive((Number) number.constant().constantValue());
            case AnnotationValue.OfClass type ->
                new JsonPrimitive(type.className().stringValue());
            case AnnotationValue.OfEnum constant ->
                new JsonPrimitive(constant.constantName().stringValue());
            case AnnotationValue.OfArray array -> {
                JsonArray items = new JsonArray();
                array.values().forEach(item -> items.add(json(item)));
                yield items;
            }
            case AnnotationValue.OfAnnotation nested -> {
                JsonObject object = new JsonObject();
                nested.annotation().elements().forEach(e -> object.add(e.name().stringValue(), json(e.value())));
                yield object;
            }
        };
    }
}
