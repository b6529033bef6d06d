# Written by the refreshSignatures task; do not edit. See docs/dev/game.md.
C	com/llamalad7/mixinextras/injector/ModifyExpressionValue	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	allow	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	at	()[Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	expect	()I	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	method	()[Ljava/lang/String;	public,abstract	-
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	order	()I	public,abstract	-	default=1000
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	remap	()Z	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	require	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/ModifyExpressionValue	slice	()[Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default=[]
C	com/llamalad7/mixinextras/injector/ModifyReturnValue	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	allow	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	at	()[Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	expect	()I	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	method	()[Ljava/lang/String;	public,abstract	-
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	order	()I	public,abstract	-	default=1000
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	remap	()Z	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	require	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/ModifyReturnValue	slice	()[Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default=[]
C	com/llamalad7/mixinextras/injector/wrapoperation/Operation	public,abstract,interface	java/lang/Object	-	<R:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/llamalad7/mixinextras/injector/wrapoperation/Operation	call	([Ljava/lang/Object;)Ljava/lang/Object;	public,abstract,varargs	([Ljava/lang/Object;)TR;	params=args
C	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	allow	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	at	()[Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-	default=[]
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	constant	()[Lorg/spongepowered/asm/mixin/injection/Constant;	public,abstract	-	default=[]
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	expect	()I	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	method	()[Ljava/lang/String;	public,abstract	-
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	order	()I	public,abstract	-	default=1000
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	remap	()Z	public,abstract	-	default=1
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	require	()I	public,abstract	-	default=-1
M	com/llamalad7/mixinextras/injector/wrapoperation/WrapOperation	slice	()[Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default=[]
C	org/spongepowered/asm/mixin/Final	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD,FIELD	retention=RUNTIME
C	org/spongepowered/asm/mixin/Mixin	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=TYPE	retention=CLASS
M	org/spongepowered/asm/mixin/Mixin	priority	()I	public,abstract	-	default=1000
M	org/spongepowered/asm/mixin/Mixin	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/Mixin	targets	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/Mixin	value	()[Ljava/lang/Class;	public,abstract	()[Ljava/lang/Class<*>;	default=[]
C	org/spongepowered/asm/mixin/Mutable	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD,FIELD	retention=RUNTIME
C	org/spongepowered/asm/mixin/Shadow	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD,FIELD,CONSTRUCTOR	retention=RUNTIME
M	org/spongepowered/asm/mixin/Shadow	aliases	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/Shadow	prefix	()Ljava/lang/String;	public,abstract	-	default="shadow$"
M	org/spongepowered/asm/mixin/Shadow	remap	()Z	public,abstract	-	default=1
C	org/spongepowered/asm/mixin/Unique	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD,FIELD,TYPE	retention=RUNTIME
M	org/spongepowered/asm/mixin/Unique	silent	()Z	public,abstract	-	default=0
C	org/spongepowered/asm/mixin/gen/Accessor	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/gen/Accessor	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/gen/Accessor	value	()Ljava/lang/String;	public,abstract	-	default=""
C	org/spongepowered/asm/mixin/gen/Invoker	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/gen/Invoker	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/gen/Invoker	value	()Ljava/lang/String;	public,abstract	-	default=""
C	org/spongepowered/asm/mixin/injection/At	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=-	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/At	args	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/At	by	()I	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/At	desc	()Lorg/spongepowered/asm/mixin/injection/Desc;	public,abstract	-	default={"value":""}
M	org/spongepowered/asm/mixin/injection/At	id	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/At	opcode	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/At	ordinal	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/At	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/At	shift	()Lorg/spongepowered/asm/mixin/injection/At$Shift;	public,abstract	-	default="NONE"
M	org/spongepowered/asm/mixin/injection/At	slice	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/At	target	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/At	unsafe	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/At	value	()Ljava/lang/String;	public,abstract	-
C	org/spongepowered/asm/mixin/injection/At$Shift	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lorg/spongepowered/asm/mixin/injection/At$Shift;>;	common	outer=org/spongepowered/asm/mixin/injection/At
F	org/spongepowered/asm/mixin/injection/At$Shift	BEFORE	Lorg/spongepowered/asm/mixin/injection/At$Shift;	public,static,final,enum	-
F	org/spongepowered/asm/mixin/injection/At$Shift	NONE	Lorg/spongepowered/asm/mixin/injection/At$Shift;	public,static,final,enum	-
C	org/spongepowered/asm/mixin/injection/Constant	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=-	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/Constant	classValue	()Ljava/lang/Class;	public,abstract	()Ljava/lang/Class<*>;	default="Ljava/lang/Object;"
M	org/spongepowered/asm/mixin/injection/Constant	doubleValue	()D	public,abstract	-	default=0.0
M	org/spongepowered/asm/mixin/injection/Constant	expandZeroConditions	()[Lorg/spongepowered/asm/mixin/injection/Constant$Condition;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/Constant	floatValue	()F	public,abstract	-	default=0.0
M	org/spongepowered/asm/mixin/injection/Constant	intValue	()I	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Constant	log	()Z	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Constant	longValue	()J	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Constant	nullValue	()Z	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Constant	ordinal	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/Constant	slice	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Constant	stringValue	()Ljava/lang/String;	public,abstract	-	default=""
C	org/spongepowered/asm/mixin/injection/Constant$Condition	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lorg/spongepowered/asm/mixin/injection/Constant$Condition;>;	common	outer=org/spongepowered/asm/mixin/injection/Constant
C	org/spongepowered/asm/mixin/injection/Desc	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=TYPE,METHOD	retention=RUNTIME	repeatable=org/spongepowered/asm/mixin/injection/Descriptors
M	org/spongepowered/asm/mixin/injection/Desc	args	()[Ljava/lang/Class;	public,abstract	()[Ljava/lang/Class<*>;	default=[]
M	org/spongepowered/asm/mixin/injection/Desc	id	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Desc	max	()I	public,abstract	-	default=2147483647
M	org/spongepowered/asm/mixin/injection/Desc	min	()I	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Desc	next	()[Lorg/spongepowered/asm/mixin/injection/Next;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/Desc	owner	()Ljava/lang/Class;	public,abstract	()Ljava/lang/Class<*>;	default="V"
M	org/spongepowered/asm/mixin/injection/Desc	ret	()Ljava/lang/Class;	public,abstract	()Ljava/lang/Class<*>;	default="V"
M	org/spongepowered/asm/mixin/injection/Desc	value	()Ljava/lang/String;	public,abstract	-
C	org/spongepowered/asm/mixin/injection/Descriptors	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=TYPE,METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/Descriptors	value	()[Lorg/spongepowered/asm/mixin/injection/Desc;	public,abstract	-
C	org/spongepowered/asm/mixin/injection/Inject	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/Inject	allow	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/Inject	at	()[Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-
M	org/spongepowered/asm/mixin/injection/Inject	cancellable	()Z	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Inject	constraints	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Inject	expect	()I	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/Inject	id	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Inject	locals	()Lorg/spongepowered/asm/mixin/injection/callback/LocalCapture;	public,abstract	-	default="NO_CAPTURE"
M	org/spongepowered/asm/mixin/injection/Inject	method	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/Inject	order	()I	public,abstract	-	default=1000
M	org/spongepowered/asm/mixin/injection/Inject	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/Inject	require	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/Inject	slice	()[Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/Inject	target	()[Lorg/spongepowered/asm/mixin/injection/Desc;	public,abstract	-	default=[]
C	org/spongepowered/asm/mixin/injection/ModifyArg	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/ModifyArg	allow	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyArg	at	()Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-
M	org/spongepowered/asm/mixin/injection/ModifyArg	constraints	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/ModifyArg	expect	()I	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/ModifyArg	index	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyArg	method	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/ModifyArg	order	()I	public,abstract	-	default=1000
M	org/spongepowered/asm/mixin/injection/ModifyArg	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/ModifyArg	require	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyArg	slice	()Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default={}
M	org/spongepowered/asm/mixin/injection/ModifyArg	target	()[Lorg/spongepowered/asm/mixin/injection/Desc;	public,abstract	-	default=[]
C	org/spongepowered/asm/mixin/injection/ModifyVariable	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=METHOD	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/ModifyVariable	allow	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	argsOnly	()Z	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/ModifyVariable	at	()Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-
M	org/spongepowered/asm/mixin/injection/ModifyVariable	constraints	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/ModifyVariable	expect	()I	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	index	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	method	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/ModifyVariable	name	()[Ljava/lang/String;	public,abstract	-	default=[]
M	org/spongepowered/asm/mixin/injection/ModifyVariable	order	()I	public,abstract	-	default=1000
M	org/spongepowered/asm/mixin/injection/ModifyVariable	ordinal	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	print	()Z	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/ModifyVariable	remap	()Z	public,abstract	-	default=1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	require	()I	public,abstract	-	default=-1
M	org/spongepowered/asm/mixin/injection/ModifyVariable	slice	()Lorg/spongepowered/asm/mixin/injection/Slice;	public,abstract	-	default={}
M	org/spongepowered/asm/mixin/injection/ModifyVariable	target	()[Lorg/spongepowered/asm/mixin/injection/Desc;	public,abstract	-	default=[]
C	org/spongepowered/asm/mixin/injection/Next	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=-	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/Next	args	()[Ljava/lang/Class;	public,abstract	()[Ljava/lang/Class<*>;	default=[]
M	org/spongepowered/asm/mixin/injection/Next	max	()I	public,abstract	-	default=2147483647
M	org/spongepowered/asm/mixin/injection/Next	min	()I	public,abstract	-	default=0
M	org/spongepowered/asm/mixin/injection/Next	name	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Next	ret	()Ljava/lang/Class;	public,abstract	()Ljava/lang/Class<*>;	default="V"
C	org/spongepowered/asm/mixin/injection/Slice	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	target=-	retention=RUNTIME
M	org/spongepowered/asm/mixin/injection/Slice	from	()Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-	default={"value":"HEAD"}
M	org/spongepowered/asm/mixin/injection/Slice	id	()Ljava/lang/String;	public,abstract	-	default=""
M	org/spongepowered/asm/mixin/injection/Slice	to	()Lorg/spongepowered/asm/mixin/injection/At;	public,abstract	-	default={"value":"TAIL"}
C	org/spongepowered/asm/mixin/injection/callback/CallbackInfo	public	java/lang/Object	org/spongepowered/asm/mixin/injection/callback/Cancellable	-	common
M	org/spongepowered/asm/mixin/injection/callback/CallbackInfo	cancel	()V	public	-	throws=org/spongepowered/asm/mixin/injection/callback/CancellationException
C	org/spongepowered/asm/mixin/injection/callback/CallbackInfoReturnable	public	org/spongepowered/asm/mixin/injection/callback/CallbackInfo	-	<R:Ljava/lang/Object;>Lorg/spongepowered/asm/mixin/injection/callback/CallbackInfo;	common
M	org/spongepowered/asm/mixin/injection/callback/CallbackInfoReturnable	setReturnValue	(Ljava/lang/Object;)V	public	(TR;)V	throws=org/spongepowered/asm/mixin/injection/callback/CancellationException	params=returnValue
C	org/spongepowered/asm/mixin/injection/callback/Cancellable	public,abstract,interface	java/lang/Object	-	-	common
M	org/spongepowered/asm/mixin/injection/callback/Cancellable	cancel	()V	public,abstract	-	throws=org/spongepowered/asm/mixin/injection/callback/CancellationException
C	org/spongepowered/asm/mixin/injection/callback/CancellationException	public	java/lang/RuntimeException	-	-	common
C	org/spongepowered/asm/mixin/injection/callback/LocalCapture	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lorg/spongepowered/asm/mixin/injection/callback/LocalCapture;>;	common
F	org/spongepowered/asm/mixin/injection/callback/LocalCapture	NO_CAPTURE	Lorg/spongepowered/asm/mixin/injection/callback/LocalCapture;	public,static,final,enum	-
