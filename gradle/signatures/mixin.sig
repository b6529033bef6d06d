# Written by the refreshSignatures task; do not edit. See docs/contributing.md.
C	org/spongepowered/asm/mixin/Mixin	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=TYPE	retention=CLASS
M	org/spongepowered/asm/mixin/Mixin	priority	()I	public,abstract	-	default=1000
M	org/spongepowered/asm/mixin/Mixin	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/Mixin	targets	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/Mixin	value	()[Ljava/lang/Class;	public,abstract	()[Ljava/lang/Class<*>;	default=[]
C	org/spongepowered/asm/mixin/gen/Invoker	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/gen/Invoker	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/gen/Invoker	value	()Ljava/lang/String;	public,abstract	-	default=""
