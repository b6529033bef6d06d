<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
        "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job; these checks cover names, imports, size and common slips. -->
<module name="Checker">
    <property name="charset" value="UTF-8"/>
    <module name="FileLength">
        <property name="max" value="500"/>
    </module>
    <module name="FileTabCharacter"/>
    <module name="LineLength">
        <property name="max" value="120"/>
        <property name="ignorePattern" value="^import |https?://|&quot;[^ ]{80,}&quot;"/>
    </module>
    <module name="SuppressWarningsFilter"/>
    <module name="SuppressionSingleFilter">
        <property name="checks" value="MissingJavadoc"/>
        <property name="files" value="^(?!.*[\\/]zarith[\\/]api[\\/])"/>
    </module>
    <module name="TreeWalker">
        <module name="SuppressWarningsHolder"/>

        <module name="AvoidStarImport"/>
        <module name="IllegalImport"/>
        <module name="RedundantImport"/>
        <module name="UnusedImports"/>

        <module name="ConstantName"/>
        <module name="LocalVariableName"/>
        <!-- Mixins prefix what they add to a game class with "zarith$". -->
        <module name="MemberName">
            <property name="format" value="^(zarith\$)?[a-z][a-zA-Z0-9]*$"/>
        </module>
        <module name="MethodName">
            <property name="format" value="^(zarith\$)?[a-z][a-zA-Z0-9]*$"/>
        </module>
        <module name="PackageName"/>
        <module name="ParameterName"/>
        <module name="RecordComponentName"/>
        <module name="TypeName"/>

        <module name="ArrayTypeStyle"/>
        <module name="DefaultComesLast"/>
        <module name="EmptyCatchBlock"/>
        <module name="EmptyStatement"/>
        <module name="EqualsHashCode"/>
        <module name="FallThrough"/>
        <module name="MethodLength">
            <property name="max" value="80"/>
        </module>
        <module name="MissingJavadocMethod">
            <property name="scope" value="protected"/>
        </module>
        <module name="MissingJavadocType"/>
        <module name="MissingOverride"/>
        <module name="ModifierOrder"/>
        <module name="NeedBraces"/>
        <module name="NoFinalizer"/>
        <module name="OneStatementPerLine"/>
        <module name="OneTopLevelClass"/>
        <module name="OuterTypeFilename"/>
        <module name="SimplifyBooleanExpression"/>
        <module name="SimplifyBooleanReturn"/>
        <module name="StringLiteralEquality"/>
        <module name="UnusedLocalVariable"/>
        <module name="UpperEll"/>
    </module>
</module>
