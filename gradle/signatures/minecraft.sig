# Written by the refreshSignatures task; do not edit. See docs/dev/game.md.
C	com/mojang/blaze3d/buffers/GpuBuffer	public,abstract	java/lang/Object	java/lang/AutoCloseable	-	client
F	com/mojang/blaze3d/buffers/GpuBuffer	USAGE_COPY_DST	I	public,static,final	-	const=8
F	com/mojang/blaze3d/buffers/GpuBuffer	USAGE_INDEX	I	public,static,final	-	const=64
F	com/mojang/blaze3d/buffers/GpuBuffer	USAGE_VERTEX	I	public,static,final	-	const=32
M	com/mojang/blaze3d/buffers/GpuBuffer	close	()V	public,abstract	-
M	com/mojang/blaze3d/buffers/GpuBuffer	slice	(JJ)Lcom/mojang/blaze3d/buffers/GpuBufferSlice;	public	-	params=offset,length
C	com/mojang/blaze3d/buffers/GpuBufferSlice	public,final,record	java/lang/Record	-	-	client	components=buffer,offset,length
C	com/mojang/blaze3d/pipeline/BlendFunction	public,final,record	java/lang/Record	-	-	client	components=sourceColor,destColor,sourceAlpha,destAlpha
F	com/mojang/blaze3d/pipeline/BlendFunction	TRANSLUCENT	Lcom/mojang/blaze3d/pipeline/BlendFunction;	public,static,final	-
C	com/mojang/blaze3d/pipeline/ColorTargetState	public,final,record	java/lang/Record	-	-	client	components=blendFunction,writeMask
M	com/mojang/blaze3d/pipeline/ColorTargetState	<init>	(Lcom/mojang/blaze3d/pipeline/BlendFunction;)V	public	-	params=blendFunction
C	com/mojang/blaze3d/pipeline/CompiledRenderPipeline	public,abstract,interface	java/lang/Object	-	-	client
M	com/mojang/blaze3d/pipeline/CompiledRenderPipeline	isValid	()Z	public,abstract	-
C	com/mojang/blaze3d/pipeline/DepthStencilState	public,final,record	java/lang/Record	-	-	client	components=depthTest,writeDepth,depthBiasScaleFactor,depthBiasConstant
F	com/mojang/blaze3d/pipeline/DepthStencilState	DEFAULT	Lcom/mojang/blaze3d/pipeline/DepthStencilState;	public,static,final	-
C	com/mojang/blaze3d/pipeline/RenderPipeline	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/pipeline/RenderPipeline	builder	([Lcom/mojang/blaze3d/pipeline/RenderPipeline$Snippet;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public,static,varargs	-	params=snippets
C	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	public,static	java/lang/Object	-	-	client	outer=com/mojang/blaze3d/pipeline/RenderPipeline
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	build	()Lcom/mojang/blaze3d/pipeline/RenderPipeline;	public	-
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withColorTargetState	(Lcom/mojang/blaze3d/pipeline/ColorTargetState;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=colorTargetState
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withDepthStencilState	(Lcom/mojang/blaze3d/pipeline/DepthStencilState;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=depthStencilState
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withFragmentShader	(Ljava/lang/String;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=fragmentShader
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withLocation	(Lnet/minecraft/resources/Identifier;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=location
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withSampler	(Ljava/lang/String;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=sampler
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withShaderDefine	(Ljava/lang/String;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=key
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withShaderDefine	(Ljava/lang/String;F)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=key,value
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withUniform	(Ljava/lang/String;Lcom/mojang/blaze3d/shaders/UniformType;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=name,type
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withVertexFormat	(Lcom/mojang/blaze3d/vertex/VertexFormat;Lcom/mojang/blaze3d/vertex/VertexFormat$Mode;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=vertexFormat,vertexFormatMode
M	com/mojang/blaze3d/pipeline/RenderPipeline$Builder	withVertexShader	(Lnet/minecraft/resources/Identifier;)Lcom/mojang/blaze3d/pipeline/RenderPipeline$Builder;	public	-	params=vertexShader
C	com/mojang/blaze3d/pipeline/RenderPipeline$Snippet	public,static,final,record	java/lang/Record	-	-	client	outer=com/mojang/blaze3d/pipeline/RenderPipeline	components=vertexShader,fragmentShader,shaderDefines,samplers,uniforms,colorTargetState,depthStencilState,polygonMode,cull,vertexFormat,vertexFormatMode
C	com/mojang/blaze3d/pipeline/RenderTarget	public,abstract	java/lang/Object	-	-	client
M	com/mojang/blaze3d/pipeline/RenderTarget	getColorTextureView	()Lcom/mojang/blaze3d/textures/GpuTextureView;	public	-	nullable=return
M	com/mojang/blaze3d/pipeline/RenderTarget	getDepthTextureView	()Lcom/mojang/blaze3d/textures/GpuTextureView;	public	-	nullable=return
C	com/mojang/blaze3d/platform/InputConstants	public	java/lang/Object	-	-	client
F	com/mojang/blaze3d/platform/InputConstants	KEY_V	I	public,static,final	-	const=86
F	com/mojang/blaze3d/platform/InputConstants	KEY_Z	I	public,static,final	-	const=90
C	com/mojang/blaze3d/platform/NativeImage	public,final	java/lang/Object	java/lang/AutoCloseable	-	client
C	com/mojang/blaze3d/platform/NativeImage$Format	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/platform/NativeImage$Format;>;	client	outer=com/mojang/blaze3d/platform/NativeImage
F	com/mojang/blaze3d/platform/NativeImage$Format	RGBA	Lcom/mojang/blaze3d/platform/NativeImage$Format;	public,static,final,enum	-
C	com/mojang/blaze3d/platform/TextInputManager	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/platform/TextInputManager	stopTextInput	()V	public	-
C	com/mojang/blaze3d/platform/Transparency	public,final,record	java/lang/Record	-	-	client	components=hasTransparent,hasTranslucent
C	com/mojang/blaze3d/platform/WindowEventHandler	public,abstract,interface	java/lang/Object	-	-	client
C	com/mojang/blaze3d/shaders/UniformType	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/shaders/UniformType;>;	client
F	com/mojang/blaze3d/shaders/UniformType	UNIFORM_BUFFER	Lcom/mojang/blaze3d/shaders/UniformType;	public,static,final,enum	-
C	com/mojang/blaze3d/systems/CommandEncoder	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/systems/CommandEncoder	createRenderPass	(Ljava/util/function/Supplier;Lcom/mojang/blaze3d/textures/GpuTextureView;Ljava/util/OptionalInt;Lcom/mojang/blaze3d/textures/GpuTextureView;Ljava/util/OptionalDouble;)Lcom/mojang/blaze3d/systems/RenderPass;	public	(Ljava/util/function/Supplier<Ljava/lang/String;>;Lcom/mojang/blaze3d/textures/GpuTextureView;Ljava/util/OptionalInt;Lcom/mojang/blaze3d/textures/GpuTextureView;Ljava/util/OptionalDouble;)Lcom/mojang/blaze3d/systems/RenderPass;	params=label,colorTexture,clearColor,depthTexture,clearDepth	nullable=depthTexture
M	com/mojang/blaze3d/systems/CommandEncoder	writeToBuffer	(Lcom/mojang/blaze3d/buffers/GpuBufferSlice;Ljava/nio/ByteBuffer;)V	public	-	params=destination,data
M	com/mojang/blaze3d/systems/CommandEncoder	writeToTexture	(Lcom/mojang/blaze3d/textures/GpuTexture;Ljava/nio/ByteBuffer;Lcom/mojang/blaze3d/platform/NativeImage$Format;IIIIII)V	public	-	params=destination,source,format,mipLevel,depthOrLayer,destX,destY,width,height
C	com/mojang/blaze3d/systems/GpuDevice	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/systems/GpuDevice	createBuffer	(Ljava/util/function/Supplier;IJ)Lcom/mojang/blaze3d/buffers/GpuBuffer;	public	(Ljava/util/function/Supplier<Ljava/lang/String;>;IJ)Lcom/mojang/blaze3d/buffers/GpuBuffer;	params=label,usage,size	nullable=label
M	com/mojang/blaze3d/systems/GpuDevice	createCommandEncoder	()Lcom/mojang/blaze3d/systems/CommandEncoder;	public	-
M	com/mojang/blaze3d/systems/GpuDevice	createSampler	(Lcom/mojang/blaze3d/textures/AddressMode;Lcom/mojang/blaze3d/textures/AddressMode;Lcom/mojang/blaze3d/textures/FilterMode;Lcom/mojang/blaze3d/textures/FilterMode;ILjava/util/OptionalDouble;)Lcom/mojang/blaze3d/textures/GpuSampler;	public	-	params=addressModeU,addressModeV,minFilter,magFilter,maxAnisotropy,maxLod
M	com/mojang/blaze3d/systems/GpuDevice	createTexture	(Ljava/lang/String;ILcom/mojang/blaze3d/textures/TextureFormat;IIII)Lcom/mojang/blaze3d/textures/GpuTexture;	public	-	params=label,usage,format,width,height,depthOrLayers,mipLevels	nullable=label
M	com/mojang/blaze3d/systems/GpuDevice	createTextureView	(Lcom/mojang/blaze3d/textures/GpuTexture;)Lcom/mojang/blaze3d/textures/GpuTextureView;	public	-	params=texture
M	com/mojang/blaze3d/systems/GpuDevice	precompilePipeline	(Lcom/mojang/blaze3d/pipeline/RenderPipeline;)Lcom/mojang/blaze3d/pipeline/CompiledRenderPipeline;	public	-	params=pipeline
C	com/mojang/blaze3d/systems/RenderPass	public	java/lang/Object	java/lang/AutoCloseable	-	client
M	com/mojang/blaze3d/systems/RenderPass	bindTexture	(Ljava/lang/String;Lcom/mojang/blaze3d/textures/GpuTextureView;Lcom/mojang/blaze3d/textures/GpuSampler;)V	public	-	params=name,textureView,sampler	nullable=textureView,sampler
M	com/mojang/blaze3d/systems/RenderPass	close	()V	public	-
M	com/mojang/blaze3d/systems/RenderPass	drawIndexed	(IIII)V	public	-	params=baseVertex,firstIndex,indexCount,instanceCount
M	com/mojang/blaze3d/systems/RenderPass	setIndexBuffer	(Lcom/mojang/blaze3d/buffers/GpuBuffer;Lcom/mojang/blaze3d/vertex/VertexFormat$IndexType;)V	public	-	params=indexBuffer,indexType
M	com/mojang/blaze3d/systems/RenderPass	setPipeline	(Lcom/mojang/blaze3d/pipeline/RenderPipeline;)V	public	-	params=pipeline
M	com/mojang/blaze3d/systems/RenderPass	setUniform	(Ljava/lang/String;Lcom/mojang/blaze3d/buffers/GpuBufferSlice;)V	public	-	params=name,value
M	com/mojang/blaze3d/systems/RenderPass	setVertexBuffer	(ILcom/mojang/blaze3d/buffers/GpuBuffer;)V	public	-	params=slot,vertexBuffer
C	com/mojang/blaze3d/systems/RenderSystem	public	java/lang/Object	-	-	client
F	com/mojang/blaze3d/systems/RenderSystem	outputColorTextureOverride	Lcom/mojang/blaze3d/textures/GpuTextureView;	public,static	-	nullable=value
F	com/mojang/blaze3d/systems/RenderSystem	outputDepthTextureOverride	Lcom/mojang/blaze3d/textures/GpuTextureView;	public,static	-	nullable=value
M	com/mojang/blaze3d/systems/RenderSystem	bindDefaultUniforms	(Lcom/mojang/blaze3d/systems/RenderPass;)V	public,static	-	params=renderPass
M	com/mojang/blaze3d/systems/RenderSystem	getDevice	()Lcom/mojang/blaze3d/systems/GpuDevice;	public,static	-
M	com/mojang/blaze3d/systems/RenderSystem	getDynamicUniforms	()Lnet/minecraft/client/renderer/DynamicUniforms;	public,static	-
M	com/mojang/blaze3d/systems/RenderSystem	getModelViewMatrix	()Lorg/joml/Matrix4f;	public,static	-
M	com/mojang/blaze3d/systems/RenderSystem	getSamplerCache	()Lcom/mojang/blaze3d/systems/SamplerCache;	public,static	-
M	com/mojang/blaze3d/systems/RenderSystem	getSequentialBuffer	(Lcom/mojang/blaze3d/vertex/VertexFormat$Mode;)Lcom/mojang/blaze3d/systems/RenderSystem$AutoStorageIndexBuffer;	public,static	-	params=primitiveMode
C	com/mojang/blaze3d/systems/RenderSystem$AutoStorageIndexBuffer	public,static,final	java/lang/Object	-	-	client	outer=com/mojang/blaze3d/systems/RenderSystem
M	com/mojang/blaze3d/systems/RenderSystem$AutoStorageIndexBuffer	getBuffer	(I)Lcom/mojang/blaze3d/buffers/GpuBuffer;	public	-	params=indexCount
M	com/mojang/blaze3d/systems/RenderSystem$AutoStorageIndexBuffer	type	()Lcom/mojang/blaze3d/vertex/VertexFormat$IndexType;	public	-
C	com/mojang/blaze3d/systems/SamplerCache	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/systems/SamplerCache	getClampToEdge	(Lcom/mojang/blaze3d/textures/FilterMode;)Lcom/mojang/blaze3d/textures/GpuSampler;	public	-	params=minMag
M	com/mojang/blaze3d/systems/SamplerCache	getSampler	(Lcom/mojang/blaze3d/textures/AddressMode;Lcom/mojang/blaze3d/textures/AddressMode;Lcom/mojang/blaze3d/textures/FilterMode;Lcom/mojang/blaze3d/textures/FilterMode;Z)Lcom/mojang/blaze3d/textures/GpuSampler;	public	-	params=addressModeU,addressModeV,minFilter,magFilter,useMipmaps
C	com/mojang/blaze3d/textures/AddressMode	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/textures/AddressMode;>;	client
F	com/mojang/blaze3d/textures/AddressMode	CLAMP_TO_EDGE	Lcom/mojang/blaze3d/textures/AddressMode;	public,static,final,enum	-
C	com/mojang/blaze3d/textures/FilterMode	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/textures/FilterMode;>;	client
F	com/mojang/blaze3d/textures/FilterMode	LINEAR	Lcom/mojang/blaze3d/textures/FilterMode;	public,static,final,enum	-
F	com/mojang/blaze3d/textures/FilterMode	NEAREST	Lcom/mojang/blaze3d/textures/FilterMode;	public,static,final,enum	-
C	com/mojang/blaze3d/textures/GpuSampler	public,abstract	java/lang/Object	java/lang/AutoCloseable	-	client
M	com/mojang/blaze3d/textures/GpuSampler	close	()V	public,abstract	-
M	com/mojang/blaze3d/textures/GpuSampler	getMaxAnisotropy	()I	public,abstract	-
C	com/mojang/blaze3d/textures/GpuTexture	public,abstract	java/lang/Object	java/lang/AutoCloseable	-	client
F	com/mojang/blaze3d/textures/GpuTexture	USAGE_COPY_DST	I	public,static,final	-	const=1
F	com/mojang/blaze3d/textures/GpuTexture	USAGE_TEXTURE_BINDING	I	public,static,final	-	const=4
M	com/mojang/blaze3d/textures/GpuTexture	close	()V	public,abstract	-
C	com/mojang/blaze3d/textures/GpuTextureView	public,abstract	java/lang/Object	java/lang/AutoCloseable	-	client
M	com/mojang/blaze3d/textures/GpuTextureView	close	()V	public,abstract	-
M	com/mojang/blaze3d/textures/GpuTextureView	getHeight	(I)I	public	-	params=mipLevel
M	com/mojang/blaze3d/textures/GpuTextureView	getWidth	(I)I	public	-	params=mipLevel
C	com/mojang/blaze3d/textures/TextureFormat	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/textures/TextureFormat;>;	client
F	com/mojang/blaze3d/textures/TextureFormat	RGBA8	Lcom/mojang/blaze3d/textures/TextureFormat;	public,static,final,enum	-
C	com/mojang/blaze3d/vertex/DefaultVertexFormat	public	java/lang/Object	-	-	client
F	com/mojang/blaze3d/vertex/DefaultVertexFormat	BLOCK	Lcom/mojang/blaze3d/vertex/VertexFormat;	public,static,final	-
F	com/mojang/blaze3d/vertex/DefaultVertexFormat	EMPTY	Lcom/mojang/blaze3d/vertex/VertexFormat;	public,static,final	-
C	com/mojang/blaze3d/vertex/PoseStack	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/vertex/PoseStack	<init>	()V	public	-
M	com/mojang/blaze3d/vertex/PoseStack	isEmpty	()Z	public	-
M	com/mojang/blaze3d/vertex/PoseStack	last	()Lcom/mojang/blaze3d/vertex/PoseStack$Pose;	public	-
M	com/mojang/blaze3d/vertex/PoseStack	mulPose	(Lorg/joml/Matrix4fc;)V	public	-	params=matrix
M	com/mojang/blaze3d/vertex/PoseStack	mulPose	(Lorg/joml/Quaternionfc;)V	public	-	params=by
M	com/mojang/blaze3d/vertex/PoseStack	popPose	()V	public	-
M	com/mojang/blaze3d/vertex/PoseStack	pushPose	()V	public	-
M	com/mojang/blaze3d/vertex/PoseStack	translate	(DDD)V	public	-	params=xo,yo,zo
M	com/mojang/blaze3d/vertex/PoseStack	translate	(FFF)V	public	-	params=xo,yo,zo
C	com/mojang/blaze3d/vertex/PoseStack$Pose	public,static,final	java/lang/Object	-	-	client	outer=com/mojang/blaze3d/vertex/PoseStack
M	com/mojang/blaze3d/vertex/PoseStack$Pose	<init>	()V	public	-
M	com/mojang/blaze3d/vertex/PoseStack$Pose	normal	()Lorg/joml/Matrix3f;	public	-
M	com/mojang/blaze3d/vertex/PoseStack$Pose	pose	()Lorg/joml/Matrix4f;	public	-
M	com/mojang/blaze3d/vertex/PoseStack$Pose	set	(Lcom/mojang/blaze3d/vertex/PoseStack$Pose;)V	public	-	params=pose
C	com/mojang/blaze3d/vertex/VertexConsumer	public,abstract,interface	java/lang/Object	-	-	client
M	com/mojang/blaze3d/vertex/VertexConsumer	addVertex	(FFF)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public,abstract	-	params=x,y,z
M	com/mojang/blaze3d/vertex/VertexConsumer	addVertex	(FFFIFFIIFFF)V	public	-	params=x,y,z,color,u,v,overlayCoords,lightCoords,nx,ny,nz
M	com/mojang/blaze3d/vertex/VertexConsumer	addVertex	(Lcom/mojang/blaze3d/vertex/PoseStack$Pose;FFF)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public	-	params=pose,x,y,z
M	com/mojang/blaze3d/vertex/VertexConsumer	setColor	(I)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public,abstract	-	params=color
M	com/mojang/blaze3d/vertex/VertexConsumer	setLight	(I)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public	-	params=packedLightCoords
M	com/mojang/blaze3d/vertex/VertexConsumer	setLineWidth	(F)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public,abstract	-	params=width
M	com/mojang/blaze3d/vertex/VertexConsumer	setNormal	(FFF)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public,abstract	-	params=x,y,z
M	com/mojang/blaze3d/vertex/VertexConsumer	setNormal	(Lcom/mojang/blaze3d/vertex/PoseStack$Pose;FFF)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public	-	params=pose,x,y,z
M	com/mojang/blaze3d/vertex/VertexConsumer	setUv	(FF)Lcom/mojang/blaze3d/vertex/VertexConsumer;	public,abstract	-	params=u,v
C	com/mojang/blaze3d/vertex/VertexFormat	public	java/lang/Object	-	-	client
M	com/mojang/blaze3d/vertex/VertexFormat	getVertexSize	()I	public	-
C	com/mojang/blaze3d/vertex/VertexFormat$IndexType	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/vertex/VertexFormat$IndexType;>;	client	outer=com/mojang/blaze3d/vertex/VertexFormat
F	com/mojang/blaze3d/vertex/VertexFormat$IndexType	INT	Lcom/mojang/blaze3d/vertex/VertexFormat$IndexType;	public,static,final,enum	-
C	com/mojang/blaze3d/vertex/VertexFormat$Mode	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lcom/mojang/blaze3d/vertex/VertexFormat$Mode;>;	client	outer=com/mojang/blaze3d/vertex/VertexFormat
F	com/mojang/blaze3d/vertex/VertexFormat$Mode	QUADS	Lcom/mojang/blaze3d/vertex/VertexFormat$Mode;	public,static,final,enum	-
C	com/mojang/brigadier/Command	public,abstract,interface	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/brigadier/Command	run	(Lcom/mojang/brigadier/context/CommandContext;)I	public,abstract	(Lcom/mojang/brigadier/context/CommandContext<TS;>;)I	throws=com/mojang/brigadier/exceptions/CommandSyntaxException	params=context
C	com/mojang/brigadier/CommandDispatcher	public	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/brigadier/CommandDispatcher	register	(Lcom/mojang/brigadier/builder/LiteralArgumentBuilder;)Lcom/mojang/brigadier/tree/LiteralCommandNode;	public	(Lcom/mojang/brigadier/builder/LiteralArgumentBuilder<TS;>;)Lcom/mojang/brigadier/tree/LiteralCommandNode<TS;>;	params=command
C	com/mojang/brigadier/Message	public,abstract,interface	java/lang/Object	-	-	common
M	com/mojang/brigadier/Message	getString	()Ljava/lang/String;	public,abstract	-
C	com/mojang/brigadier/arguments/ArgumentType	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	com/mojang/brigadier/arguments/IntegerArgumentType	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Ljava/lang/Integer;>;	common
M	com/mojang/brigadier/arguments/IntegerArgumentType	getInteger	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)I	public,static	(Lcom/mojang/brigadier/context/CommandContext<*>;Ljava/lang/String;)I	params=context,name
M	com/mojang/brigadier/arguments/IntegerArgumentType	integer	(I)Lcom/mojang/brigadier/arguments/IntegerArgumentType;	public,static	-	params=min
C	com/mojang/brigadier/arguments/StringArgumentType	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Ljava/lang/String;>;	common
M	com/mojang/brigadier/arguments/StringArgumentType	getString	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)Ljava/lang/String;	public,static	(Lcom/mojang/brigadier/context/CommandContext<*>;Ljava/lang/String;)Ljava/lang/String;	params=context,name
M	com/mojang/brigadier/arguments/StringArgumentType	greedyString	()Lcom/mojang/brigadier/arguments/StringArgumentType;	public,static	-
M	com/mojang/brigadier/arguments/StringArgumentType	string	()Lcom/mojang/brigadier/arguments/StringArgumentType;	public,static	-
C	com/mojang/brigadier/builder/ArgumentBuilder	public,abstract	java/lang/Object	-	<S:Ljava/lang/Object;T:Lcom/mojang/brigadier/builder/ArgumentBuilder<TS;TT;>;>Ljava/lang/Object;	common
M	com/mojang/brigadier/builder/ArgumentBuilder	executes	(Lcom/mojang/brigadier/Command;)Lcom/mojang/brigadier/builder/ArgumentBuilder;	public	(Lcom/mojang/brigadier/Command<TS;>;)TT;	params=command
M	com/mojang/brigadier/builder/ArgumentBuilder	getArguments	()Ljava/util/Collection;	public	()Ljava/util/Collection<Lcom/mojang/brigadier/tree/CommandNode<TS;>;>;
M	com/mojang/brigadier/builder/ArgumentBuilder	requires	(Ljava/util/function/Predicate;)Lcom/mojang/brigadier/builder/ArgumentBuilder;	public	(Ljava/util/function/Predicate<TS;>;)TT;	params=requirement
M	com/mojang/brigadier/builder/ArgumentBuilder	then	(Lcom/mojang/brigadier/builder/ArgumentBuilder;)Lcom/mojang/brigadier/builder/ArgumentBuilder;	public	(Lcom/mojang/brigadier/builder/ArgumentBuilder<TS;*>;)TT;	params=argument
M	com/mojang/brigadier/builder/ArgumentBuilder	then	(Lcom/mojang/brigadier/tree/CommandNode;)Lcom/mojang/brigadier/builder/ArgumentBuilder;	public	(Lcom/mojang/brigadier/tree/CommandNode<TS;>;)TT;	params=argument
C	com/mojang/brigadier/builder/LiteralArgumentBuilder	public	com/mojang/brigadier/builder/ArgumentBuilder	-	<S:Ljava/lang/Object;>Lcom/mojang/brigadier/builder/ArgumentBuilder<TS;Lcom/mojang/brigadier/builder/LiteralArgumentBuilder<TS;>;>;	common
M	com/mojang/brigadier/builder/LiteralArgumentBuilder	getLiteral	()Ljava/lang/String;	public	-
C	com/mojang/brigadier/builder/RequiredArgumentBuilder	public	com/mojang/brigadier/builder/ArgumentBuilder	-	<S:Ljava/lang/Object;T:Ljava/lang/Object;>Lcom/mojang/brigadier/builder/ArgumentBuilder<TS;Lcom/mojang/brigadier/builder/RequiredArgumentBuilder<TS;TT;>;>;	common
M	com/mojang/brigadier/builder/RequiredArgumentBuilder	suggests	(Lcom/mojang/brigadier/suggestion/SuggestionProvider;)Lcom/mojang/brigadier/builder/RequiredArgumentBuilder;	public	(Lcom/mojang/brigadier/suggestion/SuggestionProvider<TS;>;)Lcom/mojang/brigadier/builder/RequiredArgumentBuilder<TS;TT;>;	params=provider
C	com/mojang/brigadier/context/CommandContext	public	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/brigadier/context/CommandContext	getInput	()Ljava/lang/String;	public	-
M	com/mojang/brigadier/context/CommandContext	getNodes	()Ljava/util/List;	public	()Ljava/util/List<Lcom/mojang/brigadier/context/ParsedCommandNode<TS;>;>;
M	com/mojang/brigadier/context/CommandContext	getSource	()Ljava/lang/Object;	public	()TS;
C	com/mojang/brigadier/context/ParsedCommandNode	public	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/brigadier/context/ParsedCommandNode	getRange	()Lcom/mojang/brigadier/context/StringRange;	public	-
C	com/mojang/brigadier/context/StringRange	public	java/lang/Object	-	-	common
M	com/mojang/brigadier/context/StringRange	get	(Ljava/lang/String;)Ljava/lang/String;	public	-	params=string
C	com/mojang/brigadier/exceptions/CommandSyntaxException	public	java/lang/Exception	-	-	common
C	com/mojang/brigadier/suggestion/SuggestionProvider	public,abstract,interface	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/brigadier/suggestion/SuggestionProvider	getSuggestions	(Lcom/mojang/brigadier/context/CommandContext;Lcom/mojang/brigadier/suggestion/SuggestionsBuilder;)Ljava/util/concurrent/CompletableFuture;	public,abstract	(Lcom/mojang/brigadier/context/CommandContext<TS;>;Lcom/mojang/brigadier/suggestion/SuggestionsBuilder;)Ljava/util/concurrent/CompletableFuture<Lcom/mojang/brigadier/suggestion/Suggestions;>;	throws=com/mojang/brigadier/exceptions/CommandSyntaxException	params=context,builder
C	com/mojang/brigadier/suggestion/Suggestions	public	java/lang/Object	-	-	common
C	com/mojang/brigadier/suggestion/SuggestionsBuilder	public	java/lang/Object	-	-	common
C	com/mojang/brigadier/tree/CommandNode	public,abstract	java/lang/Object	java/lang/Comparable	<S:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Comparable<Lcom/mojang/brigadier/tree/CommandNode<TS;>;>;	common
M	com/mojang/brigadier/tree/CommandNode	createBuilder	()Lcom/mojang/brigadier/builder/ArgumentBuilder;	public,abstract	()Lcom/mojang/brigadier/builder/ArgumentBuilder<TS;*>;
M	com/mojang/brigadier/tree/CommandNode	getChildren	()Ljava/util/Collection;	public	()Ljava/util/Collection<Lcom/mojang/brigadier/tree/CommandNode<TS;>;>;
M	com/mojang/brigadier/tree/CommandNode	getName	()Ljava/lang/String;	public,abstract	-
C	com/mojang/brigadier/tree/LiteralCommandNode	public	com/mojang/brigadier/tree/CommandNode	-	<S:Ljava/lang/Object;>Lcom/mojang/brigadier/tree/CommandNode<TS;>;	common
C	com/mojang/datafixers/DSL	public,abstract,interface	java/lang/Object	-	-	common
C	com/mojang/datafixers/DSL$TypeReference	public,abstract,static,interface	java/lang/Object	-	-	common	outer=com/mojang/datafixers/DSL
C	com/mojang/datafixers/DataFixer	public,abstract,interface	java/lang/Object	-	-	common
M	com/mojang/datafixers/DataFixer	update	(Lcom/mojang/datafixers/DSL$TypeReference;Lcom/mojang/serialization/Dynamic;II)Lcom/mojang/serialization/Dynamic;	public,abstract	<T:Ljava/lang/Object;>(Lcom/mojang/datafixers/DSL$TypeReference;Lcom/mojang/serialization/Dynamic<TT;>;II)Lcom/mojang/serialization/Dynamic<TT;>;	params=type,input,version,newVersion
C	com/mojang/datafixers/kinds/App	public,abstract,interface	java/lang/Object	-	<F::Lcom/mojang/datafixers/kinds/K1;A:Ljava/lang/Object;>Ljava/lang/Object;	common
C	com/mojang/datafixers/kinds/K1	public,abstract,interface	java/lang/Object	-	-	common
C	com/mojang/serialization/Codec	public,abstract,interface	java/lang/Object	com/mojang/serialization/Encoder,com/mojang/serialization/Decoder	<A:Ljava/lang/Object;>Ljava/lang/Object;Lcom/mojang/serialization/Encoder<TA;>;Lcom/mojang/serialization/Decoder<TA;>;	common
F	com/mojang/serialization/Codec	BYTE_BUFFER	Lcom/mojang/serialization/codecs/PrimitiveCodec;	public,static,final	Lcom/mojang/serialization/codecs/PrimitiveCodec<Ljava/nio/ByteBuffer;>;
F	com/mojang/serialization/Codec	INT	Lcom/mojang/serialization/codecs/PrimitiveCodec;	public,static,final	Lcom/mojang/serialization/codecs/PrimitiveCodec<Ljava/lang/Integer;>;
F	com/mojang/serialization/Codec	LONG	Lcom/mojang/serialization/codecs/PrimitiveCodec;	public,static,final	Lcom/mojang/serialization/codecs/PrimitiveCodec<Ljava/lang/Long;>;
C	com/mojang/serialization/DataResult	public,abstract,sealed,interface	java/lang/Object	com/mojang/datafixers/kinds/App	<R:Ljava/lang/Object;>Ljava/lang/Object;Lcom/mojang/datafixers/kinds/App<Lcom/mojang/serialization/DataResult$Mu;TR;>;	common	permits=com/mojang/serialization/DataResult$Success,com/mojang/serialization/DataResult$Error
M	com/mojang/serialization/DataResult	getOrThrow	(Ljava/util/function/Function;)Ljava/lang/Object;	public,abstract	<E:Ljava/lang/Throwable;>(Ljava/util/function/Function<Ljava/lang/String;TE;>;)TR;^TE;	throws=java/lang/Throwable	params=exceptionSupplier
C	com/mojang/serialization/DataResult$Error	public,static,final,record	java/lang/Record	com/mojang/serialization/DataResult	<R:Ljava/lang/Object;>Ljava/lang/Record;Lcom/mojang/serialization/DataResult<TR;>;	common	outer=com/mojang/serialization/DataResult	components=messageSupplier,partialValue,lifecycle
C	com/mojang/serialization/DataResult$Mu	public,static,final	java/lang/Object	com/mojang/datafixers/kinds/K1	-	common	outer=com/mojang/serialization/DataResult
C	com/mojang/serialization/DataResult$Success	public,static,final,record	java/lang/Record	com/mojang/serialization/DataResult	<R:Ljava/lang/Object;>Ljava/lang/Record;Lcom/mojang/serialization/DataResult<TR;>;	common	outer=com/mojang/serialization/DataResult	components=value,lifecycle
C	com/mojang/serialization/Decoder	public,abstract,interface	java/lang/Object	-	<A:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/serialization/Decoder	parse	(Lcom/mojang/serialization/DynamicOps;Ljava/lang/Object;)Lcom/mojang/serialization/DataResult;	public	<T:Ljava/lang/Object;>(Lcom/mojang/serialization/DynamicOps<TT;>;TT;)Lcom/mojang/serialization/DataResult<TA;>;	params=ops,input
C	com/mojang/serialization/Dynamic	public	com/mojang/serialization/DynamicLike	-	<T:Ljava/lang/Object;>Lcom/mojang/serialization/DynamicLike<TT;>;	common
M	com/mojang/serialization/Dynamic	<init>	(Lcom/mojang/serialization/DynamicOps;Ljava/lang/Object;)V	public	(Lcom/mojang/serialization/DynamicOps<TT;>;TT;)V	params=ops,value	nullable=value
M	com/mojang/serialization/Dynamic	getValue	()Ljava/lang/Object;	public	()TT;
C	com/mojang/serialization/DynamicLike	public,abstract	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	com/mojang/serialization/DynamicOps	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	com/mojang/serialization/Encoder	public,abstract,interface	java/lang/Object	-	<A:Ljava/lang/Object;>Ljava/lang/Object;	common
M	com/mojang/serialization/Encoder	encodeStart	(Lcom/mojang/serialization/DynamicOps;Ljava/lang/Object;)Lcom/mojang/serialization/DataResult;	public	<T:Ljava/lang/Object;>(Lcom/mojang/serialization/DynamicOps<TT;>;TA;)Lcom/mojang/serialization/DataResult<TT;>;	params=ops,input
C	com/mojang/serialization/Keyable	public,abstract,interface	java/lang/Object	-	-	common
C	com/mojang/serialization/codecs/PrimitiveCodec	public,abstract,interface	java/lang/Object	com/mojang/serialization/Codec	<A:Ljava/lang/Object;>Ljava/lang/Object;Lcom/mojang/serialization/Codec<TA;>;	common
C	net/minecraft/SharedConstants	public	java/lang/Object	-	-	common
M	net/minecraft/SharedConstants	getCurrentVersion	()Lnet/minecraft/WorldVersion;	public,static	-
M	net/minecraft/SharedConstants	getProtocolVersion	()I	public,static	-
C	net/minecraft/TracingExecutor	public,final,record	java/lang/Record	java/util/concurrent/Executor	-	common	components=service
C	net/minecraft/WorldVersion	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/WorldVersion	dataVersion	()Lnet/minecraft/world/level/storage/DataVersion;	public,abstract	-
C	net/minecraft/advancements/Advancement	public,final,record	java/lang/Record	-	-	common	components=parent,display,rewards,criteria,requirements,sendsTelemetryEvent,name
C	net/minecraft/advancements/AdvancementHolder	public,final,record	java/lang/Record	-	-	common	components=id,value
C	net/minecraft/advancements/CriteriaTriggers	public	java/lang/Object	-	-	common
F	net/minecraft/advancements/CriteriaTriggers	SLEPT_IN_BED	Lnet/minecraft/advancements/criterion/PlayerTrigger;	public,static,final	-
C	net/minecraft/advancements/CriterionTrigger	public,abstract,interface	java/lang/Object	-	<T::Lnet/minecraft/advancements/CriterionTriggerInstance;>Ljava/lang/Object;	common
C	net/minecraft/advancements/CriterionTriggerInstance	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/advancements/criterion/BlockPredicate	public,final,record	java/lang/Record	-	-	common	components=blocks,properties,nbt,components
M	net/minecraft/advancements/criterion/BlockPredicate	blocks	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/block/Block;>;>;
M	net/minecraft/advancements/criterion/BlockPredicate	components	()Lnet/minecraft/advancements/criterion/DataComponentMatchers;	public	-
M	net/minecraft/advancements/criterion/BlockPredicate	nbt	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/NbtPredicate;>;
M	net/minecraft/advancements/criterion/BlockPredicate	properties	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/StatePropertiesPredicate;>;
C	net/minecraft/advancements/criterion/DataComponentMatchers	public,final,record	java/lang/Record	java/util/function/Predicate	Ljava/lang/Record;Ljava/util/function/Predicate<Lnet/minecraft/core/component/DataComponentGetter;>;	common	components=exact,partial
M	net/minecraft/advancements/criterion/DataComponentMatchers	isEmpty	()Z	public	-
C	net/minecraft/advancements/criterion/EntityPredicate	public,final,record	java/lang/Record	-	-	common	components=entityType,distanceToPlayer,movement,location,effects,nbt,flags,equipment,subPredicate,periodicTick,vehicle,passenger,targetedEntity,team,slots,components
C	net/minecraft/advancements/criterion/FluidPredicate	public,final,record	java/lang/Record	-	-	common	components=fluids,properties
C	net/minecraft/advancements/criterion/LightPredicate	public,final,record	java/lang/Record	-	-	common	components=composite
C	net/minecraft/advancements/criterion/LocationPredicate	public,final,record	java/lang/Record	-	-	common	components=position,biomes,structures,dimension,smokey,light,block,fluid,canSeeSky
M	net/minecraft/advancements/criterion/LocationPredicate	<init>	(Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;Ljava/util/Optional;)V	public	(Ljava/util/Optional<Lnet/minecraft/advancements/criterion/LocationPredicate$PositionPredicate;>;Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/biome/Biome;>;>;Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/levelgen/structure/Structure;>;>;Ljava/util/Optional<Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;>;Ljava/util/Optional<Ljava/lang/Boolean;>;Ljava/util/Optional<Lnet/minecraft/advancements/criterion/LightPredicate;>;Ljava/util/Optional<Lnet/minecraft/advancements/criterion/BlockPredicate;>;Ljava/util/Optional<Lnet/minecraft/advancements/criterion/FluidPredicate;>;Ljava/util/Optional<Ljava/lang/Boolean;>;)V	params=position,biomes,structures,dimension,smokey,light,block,fluid,canSeeSky
M	net/minecraft/advancements/criterion/LocationPredicate	biomes	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/biome/Biome;>;>;
M	net/minecraft/advancements/criterion/LocationPredicate	block	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/BlockPredicate;>;
M	net/minecraft/advancements/criterion/LocationPredicate	canSeeSky	()Ljava/util/Optional;	public	()Ljava/util/Optional<Ljava/lang/Boolean;>;
M	net/minecraft/advancements/criterion/LocationPredicate	dimension	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;>;
M	net/minecraft/advancements/criterion/LocationPredicate	fluid	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/FluidPredicate;>;
M	net/minecraft/advancements/criterion/LocationPredicate	light	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/LightPredicate;>;
M	net/minecraft/advancements/criterion/LocationPredicate	position	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/advancements/criterion/LocationPredicate$PositionPredicate;>;
M	net/minecraft/advancements/criterion/LocationPredicate	smokey	()Ljava/util/Optional;	public	()Ljava/util/Optional<Ljava/lang/Boolean;>;
M	net/minecraft/advancements/criterion/LocationPredicate	structures	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/levelgen/structure/Structure;>;>;
C	net/minecraft/advancements/criterion/LocationPredicate$PositionPredicate	private,static,final,record	java/lang/Record	-	-	common	outer=net/minecraft/advancements/criterion/LocationPredicate	components=x,y,z
C	net/minecraft/advancements/criterion/NbtPredicate	public,final,record	java/lang/Record	-	-	common	components=tag
C	net/minecraft/advancements/criterion/PlayerTrigger	public	net/minecraft/advancements/criterion/SimpleCriterionTrigger	-	Lnet/minecraft/advancements/criterion/SimpleCriterionTrigger<Lnet/minecraft/advancements/criterion/PlayerTrigger$TriggerInstance;>;	common
M	net/minecraft/advancements/criterion/PlayerTrigger	trigger	(Lnet/minecraft/server/level/ServerPlayer;)V	public	-	params=player
C	net/minecraft/advancements/criterion/PlayerTrigger$TriggerInstance	public,static,final,record	java/lang/Record	net/minecraft/advancements/criterion/SimpleCriterionTrigger$SimpleInstance	-	common	outer=net/minecraft/advancements/criterion/PlayerTrigger	components=player
C	net/minecraft/advancements/criterion/SimpleCriterionTrigger	public,abstract	java/lang/Object	net/minecraft/advancements/CriterionTrigger	<T::Lnet/minecraft/advancements/criterion/SimpleCriterionTrigger$SimpleInstance;>Ljava/lang/Object;Lnet/minecraft/advancements/CriterionTrigger<TT;>;	common
C	net/minecraft/advancements/criterion/SimpleCriterionTrigger$SimpleInstance	public,abstract,static,interface	java/lang/Object	net/minecraft/advancements/CriterionTriggerInstance	-	common	outer=net/minecraft/advancements/criterion/SimpleCriterionTrigger
C	net/minecraft/advancements/criterion/StatePropertiesPredicate	public,final,record	java/lang/Record	-	-	common	components=properties
M	net/minecraft/advancements/criterion/StatePropertiesPredicate	matches	(Lnet/minecraft/world/level/block/state/BlockState;)Z	public	-	params=state
C	net/minecraft/client/Camera	public	java/lang/Object	net/minecraft/world/waypoints/TrackedWaypoint$Camera	-	client
M	net/minecraft/client/Camera	entity	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/client/Camera	forwardVector	()Lorg/joml/Vector3fc;	public	-
M	net/minecraft/client/Camera	getCullFrustum	()Lnet/minecraft/client/renderer/culling/Frustum;	public	-
M	net/minecraft/client/Camera	isDetached	()Z	public	-
M	net/minecraft/client/Camera	isInitialized	()Z	public	-
M	net/minecraft/client/Camera	position	()Lnet/minecraft/world/phys/Vec3;	public	-
C	net/minecraft/client/DeltaTracker	public,abstract,interface	java/lang/Object	-	-	client
M	net/minecraft/client/DeltaTracker	getGameTimeDeltaPartialTick	(Z)F	public,abstract	-	params=ignoreFrozenGame
C	net/minecraft/client/KeyMapping	public	java/lang/Object	java/lang/Comparable	Ljava/lang/Object;Ljava/lang/Comparable<Lnet/minecraft/client/KeyMapping;>;	client
M	net/minecraft/client/KeyMapping	<init>	(Ljava/lang/String;ILnet/minecraft/client/KeyMapping$Category;)V	public	-	params=name,keysym,category
M	net/minecraft/client/KeyMapping	consumeClick	()Z	public	-
C	net/minecraft/client/KeyMapping$Category	public,static,final,record	java/lang/Record	-	-	client	outer=net/minecraft/client/KeyMapping	components=id
F	net/minecraft/client/KeyMapping$Category	GAMEPLAY	Lnet/minecraft/client/KeyMapping$Category;	public,static,final	-
C	net/minecraft/client/Minecraft	public	net/minecraft/util/thread/ReentrantBlockableEventLoop	com/mojang/blaze3d/platform/WindowEventHandler	Lnet/minecraft/util/thread/ReentrantBlockableEventLoop<Ljava/lang/Runnable;>;Lcom/mojang/blaze3d/platform/WindowEventHandler;	client
F	net/minecraft/client/Minecraft	crosshairPickEntity	Lnet/minecraft/world/entity/Entity;	public	-	nullable=value
F	net/minecraft/client/Minecraft	gameMode	Lnet/minecraft/client/multiplayer/MultiPlayerGameMode;	public	-	nullable=value
F	net/minecraft/client/Minecraft	gameRenderer	Lnet/minecraft/client/renderer/GameRenderer;	public,final	-
F	net/minecraft/client/Minecraft	gui	Lnet/minecraft/client/gui/Gui;	public,final	-
F	net/minecraft/client/Minecraft	hitResult	Lnet/minecraft/world/phys/HitResult;	public	-	nullable=value
F	net/minecraft/client/Minecraft	level	Lnet/minecraft/client/multiplayer/ClientLevel;	public	-	nullable=value
F	net/minecraft/client/Minecraft	levelRenderer	Lnet/minecraft/client/renderer/LevelRenderer;	public,final	-
F	net/minecraft/client/Minecraft	options	Lnet/minecraft/client/Options;	public,final	-
F	net/minecraft/client/Minecraft	particleEngine	Lnet/minecraft/client/particle/ParticleEngine;	public,final	-
F	net/minecraft/client/Minecraft	player	Lnet/minecraft/client/player/LocalPlayer;	public	-	nullable=value
M	net/minecraft/client/Minecraft	getBlockColors	()Lnet/minecraft/client/color/block/BlockColors;	public	-
M	net/minecraft/client/Minecraft	getBlockEntityRenderDispatcher	()Lnet/minecraft/client/renderer/blockentity/BlockEntityRenderDispatcher;	public	-
M	net/minecraft/client/Minecraft	getCameraEntity	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/client/Minecraft	getConnection	()Lnet/minecraft/client/multiplayer/ClientPacketListener;	public	-	nullable=return
M	net/minecraft/client/Minecraft	getDeltaTracker	()Lnet/minecraft/client/DeltaTracker;	public	-
M	net/minecraft/client/Minecraft	getEntityRenderDispatcher	()Lnet/minecraft/client/renderer/entity/EntityRenderDispatcher;	public	-
M	net/minecraft/client/Minecraft	getInstance	()Lnet/minecraft/client/Minecraft;	public,static	-
M	net/minecraft/client/Minecraft	getModelManager	()Lnet/minecraft/client/resources/model/ModelManager;	public	-
M	net/minecraft/client/Minecraft	getTextureManager	()Lnet/minecraft/client/renderer/texture/TextureManager;	public	-
M	net/minecraft/client/Minecraft	isPaused	()Z	public	-
M	net/minecraft/client/Minecraft	isTextFilteringEnabled	()Z	public	-
M	net/minecraft/client/Minecraft	renderBuffers	()Lnet/minecraft/client/renderer/RenderBuffers;	public	-
M	net/minecraft/client/Minecraft	setScreen	(Lnet/minecraft/client/gui/screens/Screen;)V	public	-	params=screen	nullable=screen
M	net/minecraft/client/Minecraft	textInputManager	()Lcom/mojang/blaze3d/platform/TextInputManager;	public	-
C	net/minecraft/client/OptionInstance	public,final	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	client
M	net/minecraft/client/OptionInstance	get	()Ljava/lang/Object;	public	()TT;
C	net/minecraft/client/Options	public	java/lang/Object	-	-	client
F	net/minecraft/client/Options	hideGui	Z	public	-
M	net/minecraft/client/Options	ambientOcclusion	()Lnet/minecraft/client/OptionInstance;	public	()Lnet/minecraft/client/OptionInstance<Ljava/lang/Boolean;>;
M	net/minecraft/client/Options	cutoutLeaves	()Lnet/minecraft/client/OptionInstance;	public	()Lnet/minecraft/client/OptionInstance<Ljava/lang/Boolean;>;
M	net/minecraft/client/Options	highContrastBlockOutline	()Lnet/minecraft/client/OptionInstance;	public	()Lnet/minecraft/client/OptionInstance<Ljava/lang/Boolean;>;
M	net/minecraft/client/Options	maxAnisotropyValue	()I	public	-
M	net/minecraft/client/Options	textureFiltering	()Lnet/minecraft/client/OptionInstance;	public	()Lnet/minecraft/client/OptionInstance<Lnet/minecraft/client/TextureFilteringMethod;>;
C	net/minecraft/client/TextureFilteringMethod	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/client/TextureFilteringMethod;>;	client
F	net/minecraft/client/TextureFilteringMethod	ANISOTROPIC	Lnet/minecraft/client/TextureFilteringMethod;	public,static,final,enum	-
F	net/minecraft/client/TextureFilteringMethod	NONE	Lnet/minecraft/client/TextureFilteringMethod;	public,static,final,enum	-
C	net/minecraft/client/color/block/BlockColors	public	java/lang/Object	-	-	client
M	net/minecraft/client/color/block/BlockColors	getTintSource	(Lnet/minecraft/world/level/block/state/BlockState;I)Lnet/minecraft/client/color/block/BlockTintSource;	public	-	params=state,layer	nullable=return
C	net/minecraft/client/color/block/BlockTintSource	public,abstract,interface	java/lang/Object	-	-	client
M	net/minecraft/client/color/block/BlockTintSource	colorInWorld	(Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/client/renderer/block/BlockAndTintGetter;Lnet/minecraft/core/BlockPos;)I	public	-	params=state,level,pos
C	net/minecraft/client/entity/ClientAvatarEntity	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/gui/Gui	public	java/lang/Object	-	-	client
M	net/minecraft/client/gui/Gui	setOverlayMessage	(Lnet/minecraft/network/chat/Component;Z)V	public	-	params=string,animate
C	net/minecraft/client/gui/components/Renderable	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/gui/components/TabOrderedElement	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/gui/components/events/AbstractContainerEventHandler	public,abstract	java/lang/Object	net/minecraft/client/gui/components/events/ContainerEventHandler	-	client
C	net/minecraft/client/gui/components/events/ContainerEventHandler	public,abstract,interface	java/lang/Object	net/minecraft/client/gui/components/events/GuiEventListener	-	client
C	net/minecraft/client/gui/components/events/GuiEventListener	public,abstract,interface	java/lang/Object	net/minecraft/client/gui/components/TabOrderedElement	-	client
C	net/minecraft/client/gui/screens/Screen	public,abstract	net/minecraft/client/gui/components/events/AbstractContainerEventHandler	net/minecraft/client/gui/components/Renderable	-	client
M	net/minecraft/client/gui/screens/Screen	removed	()V	public	-
M	net/minecraft/client/gui/screens/Screen	tick	()V	public	-
C	net/minecraft/client/gui/screens/inventory/AbstractSignEditScreen	public,abstract	net/minecraft/client/gui/screens/Screen	-	-	client
M	net/minecraft/client/gui/screens/inventory/AbstractSignEditScreen	removed	()V	public	-
M	net/minecraft/client/gui/screens/inventory/AbstractSignEditScreen	tick	()V	public	-
C	net/minecraft/client/gui/screens/inventory/HangingSignEditScreen	public	net/minecraft/client/gui/screens/inventory/AbstractSignEditScreen	-	-	client
M	net/minecraft/client/gui/screens/inventory/HangingSignEditScreen	<init>	(Lnet/minecraft/world/level/block/entity/SignBlockEntity;ZZ)V	public	-	params=sign,isFrontText,shouldFilter
C	net/minecraft/client/gui/screens/inventory/SignEditScreen	public	net/minecraft/client/gui/screens/inventory/AbstractSignEditScreen	-	-	client
M	net/minecraft/client/gui/screens/inventory/SignEditScreen	<init>	(Lnet/minecraft/world/level/block/entity/SignBlockEntity;ZZ)V	public	-	params=sign,isFrontText,shouldFilter
C	net/minecraft/client/model/ArmedModel	public,abstract,interface	java/lang/Object	-	<T:Lnet/minecraft/client/renderer/entity/state/EntityRenderState;>Ljava/lang/Object;	client
C	net/minecraft/client/model/EntityModel	public,abstract	net/minecraft/client/model/Model	-	<T:Lnet/minecraft/client/renderer/entity/state/EntityRenderState;>Lnet/minecraft/client/model/Model<TT;>;	client
C	net/minecraft/client/model/HeadedModel	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/model/HumanoidModel	public	net/minecraft/client/model/EntityModel	net/minecraft/client/model/ArmedModel,net/minecraft/client/model/HeadedModel	<T:Lnet/minecraft/client/renderer/entity/state/HumanoidRenderState;>Lnet/minecraft/client/model/EntityModel<TT;>;Lnet/minecraft/client/model/ArmedModel<TT;>;Lnet/minecraft/client/model/HeadedModel;	client
C	net/minecraft/client/model/Model	public,abstract	java/lang/Object	-	<S:Ljava/lang/Object;>Ljava/lang/Object;	client
C	net/minecraft/client/model/geom/builders/UVPair	public,final,record	java/lang/Record	-	-	client	components=u,v
M	net/minecraft/client/model/geom/builders/UVPair	unpackU	(J)F	public,static	-	params=packedUV
M	net/minecraft/client/model/geom/builders/UVPair	unpackV	(J)F	public,static	-	params=packedUV
C	net/minecraft/client/model/player/PlayerModel	public	net/minecraft/client/model/HumanoidModel	-	Lnet/minecraft/client/model/HumanoidModel<Lnet/minecraft/client/renderer/entity/state/AvatarRenderState;>;	client
C	net/minecraft/client/multiplayer/CacheSlot	public	java/lang/Object	-	<C::Lnet/minecraft/client/multiplayer/CacheSlot$Cleaner<TC;>;D:Ljava/lang/Object;>Ljava/lang/Object;	client
C	net/minecraft/client/multiplayer/CacheSlot$Cleaner	public,abstract,static,interface	java/lang/Object	-	<C::Lnet/minecraft/client/multiplayer/CacheSlot$Cleaner<TC;>;>Ljava/lang/Object;	client	outer=net/minecraft/client/multiplayer/CacheSlot
C	net/minecraft/client/multiplayer/ClientChunkCache	public	net/minecraft/world/level/chunk/ChunkSource	-	-	client
M	net/minecraft/client/multiplayer/ClientChunkCache	getChunk	(IILnet/minecraft/world/level/chunk/status/ChunkStatus;Z)Lnet/minecraft/world/level/chunk/LevelChunk;	public	-	params=x,z,targetStatus,loadOrGenerate	nullable=return
C	net/minecraft/client/multiplayer/ClientCommonPacketListenerImpl	public,abstract	java/lang/Object	net/minecraft/network/protocol/common/ClientCommonPacketListener	-	client
C	net/minecraft/client/multiplayer/ClientLevel	public	net/minecraft/world/level/Level	net/minecraft/client/renderer/block/BlockAndTintGetter,net/minecraft/client/multiplayer/CacheSlot$Cleaner	Lnet/minecraft/world/level/Level;Lnet/minecraft/client/renderer/block/BlockAndTintGetter;Lnet/minecraft/client/multiplayer/CacheSlot$Cleaner<Lnet/minecraft/client/multiplayer/ClientLevel;>;	client
M	net/minecraft/client/multiplayer/ClientLevel	addParticle	(Lnet/minecraft/core/particles/ParticleOptions;DDDDDD)V	public	-	params=particle,x,y,z,xd,yd,zd
M	net/minecraft/client/multiplayer/ClientLevel	cardinalLighting	()Lnet/minecraft/world/level/CardinalLighting;	public	-
M	net/minecraft/client/multiplayer/ClientLevel	getChunkSource	()Lnet/minecraft/client/multiplayer/ClientChunkCache;	public	-
M	net/minecraft/client/multiplayer/ClientLevel	getEntity	(I)Lnet/minecraft/world/entity/Entity;	public	-	params=id	nullable=return
M	net/minecraft/client/multiplayer/ClientLevel	getWorldBorder	()Lnet/minecraft/world/level/border/WorldBorder;	public	-
M	net/minecraft/client/multiplayer/ClientLevel	playLocalSound	(DDDLnet/minecraft/sounds/SoundEvent;Lnet/minecraft/sounds/SoundSource;FFZ)V	public	-	params=x,y,z,sound,source,volume,pitch,distanceDelay
M	net/minecraft/client/multiplayer/ClientLevel	players	()Ljava/util/List;	public	()Ljava/util/List<Lnet/minecraft/client/player/AbstractClientPlayer;>;
M	net/minecraft/client/multiplayer/ClientLevel	setSectionRangeDirty	(IIIIII)V	public	-	params=minSectionX,minSectionY,minSectionZ,maxSectionX,maxSectionY,maxSectionZ
C	net/minecraft/client/multiplayer/ClientPacketListener	public	net/minecraft/client/multiplayer/ClientCommonPacketListenerImpl	net/minecraft/network/protocol/game/ClientGamePacketListener,net/minecraft/network/TickablePacketListener	-	client
M	net/minecraft/client/multiplayer/ClientPacketListener	getConnection	()Lnet/minecraft/network/Connection;	public	-
C	net/minecraft/client/multiplayer/MultiPlayerGameMode	public	java/lang/Object	-	-	client
M	net/minecraft/client/multiplayer/MultiPlayerGameMode	handleContainerInput	(IIILnet/minecraft/world/inventory/ContainerInput;Lnet/minecraft/world/entity/player/Player;)V	public	-	params=containerId,slotNum,buttonNum,containerInput,player
M	net/minecraft/client/multiplayer/MultiPlayerGameMode	handleCreativeModeItemAdd	(Lnet/minecraft/world/item/ItemStack;I)V	public	-	params=clicked,slot
M	net/minecraft/client/multiplayer/MultiPlayerGameMode	interact	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/EntityHitResult;Lnet/minecraft/world/InteractionHand;)Lnet/minecraft/world/InteractionResult;	public	-	params=player,entity,hitResult,hand
M	net/minecraft/client/multiplayer/MultiPlayerGameMode	useItem	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/InteractionHand;)Lnet/minecraft/world/InteractionResult;	public	-	params=player,hand
C	net/minecraft/client/particle/BubbleColumnUpParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
C	net/minecraft/client/particle/BubbleParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
C	net/minecraft/client/particle/LavaParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
C	net/minecraft/client/particle/Particle	public,abstract	java/lang/Object	-	-	client
M	net/minecraft/client/particle/Particle	getBoundingBox	()Lnet/minecraft/world/phys/AABB;	public	-
M	net/minecraft/client/particle/Particle	getParticleLimit	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/core/particles/ParticleLimit;>;
M	net/minecraft/client/particle/Particle	scale	(F)Lnet/minecraft/client/particle/Particle;	public	-	params=scale
M	net/minecraft/client/particle/Particle	setPower	(F)Lnet/minecraft/client/particle/Particle;	public	-	params=power
C	net/minecraft/client/particle/ParticleEngine	public	java/lang/Object	-	-	client
M	net/minecraft/client/particle/ParticleEngine	add	(Lnet/minecraft/client/particle/Particle;)V	public	-	params=p
C	net/minecraft/client/particle/ParticleGroup	public,abstract	java/lang/Object	-	<P:Lnet/minecraft/client/particle/Particle;>Ljava/lang/Object;	client
M	net/minecraft/client/particle/ParticleGroup	getAll	()Ljava/util/Queue;	public	()Ljava/util/Queue<TP;>;
C	net/minecraft/client/particle/ParticleRenderType	public,final,record	java/lang/Record	-	-	client	components=name
C	net/minecraft/client/particle/SingleQuadParticle	public,abstract	net/minecraft/client/particle/Particle	-	-	client
C	net/minecraft/client/particle/SuspendedParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
C	net/minecraft/client/particle/TerrainParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
M	net/minecraft/client/particle/TerrainParticle	<init>	(Lnet/minecraft/client/multiplayer/ClientLevel;DDDDDDLnet/minecraft/world/level/block/state/BlockState;)V	public	-	params=level,x,y,z,xa,ya,za,blockState
C	net/minecraft/client/particle/WaterCurrentDownParticle	public	net/minecraft/client/particle/SingleQuadParticle	-	-	client
C	net/minecraft/client/player/AbstractClientPlayer	public,abstract	net/minecraft/world/entity/player/Player	net/minecraft/client/entity/ClientAvatarEntity	-	client
C	net/minecraft/client/player/ClientInput	public	java/lang/Object	-	-	client
F	net/minecraft/client/player/ClientInput	keyPresses	Lnet/minecraft/world/entity/player/Input;	public	-
C	net/minecraft/client/player/LocalPlayer	public	net/minecraft/client/player/AbstractClientPlayer	-	-	client
F	net/minecraft/client/player/LocalPlayer	input	Lnet/minecraft/client/player/ClientInput;	public	-
M	net/minecraft/client/player/LocalPlayer	isHandsBusy	()Z	public	-
M	net/minecraft/client/player/LocalPlayer	isUsingItem	()Z	public	-
M	net/minecraft/client/player/LocalPlayer	sendSystemMessage	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/client/player/LocalPlayer	swing	(Lnet/minecraft/world/InteractionHand;)V	public	-	params=hand
C	net/minecraft/client/renderer/DynamicUniformStorage	public	java/lang/Object	java/lang/AutoCloseable	<T::Lnet/minecraft/client/renderer/DynamicUniformStorage$DynamicUniform;>Ljava/lang/Object;Ljava/lang/AutoCloseable;	client
M	net/minecraft/client/renderer/DynamicUniformStorage	<init>	(Ljava/lang/String;II)V	public	-	params=label,uboSize,initialCapacity
M	net/minecraft/client/renderer/DynamicUniformStorage	endFrame	()V	public	-
M	net/minecraft/client/renderer/DynamicUniformStorage	writeUniforms	([Lnet/minecraft/client/renderer/DynamicUniformStorage$DynamicUniform;)[Lcom/mojang/blaze3d/buffers/GpuBufferSlice;	public	([TT;)[Lcom/mojang/blaze3d/buffers/GpuBufferSlice;	params=uniforms
C	net/minecraft/client/renderer/DynamicUniformStorage$DynamicUniform	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/minecraft/client/renderer/DynamicUniformStorage
M	net/minecraft/client/renderer/DynamicUniformStorage$DynamicUniform	write	(Ljava/nio/ByteBuffer;)V	public,abstract	-	params=byteBuffer
C	net/minecraft/client/renderer/DynamicUniforms	public	java/lang/Object	java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/DynamicUniforms	writeChunkSections	([Lnet/minecraft/client/renderer/DynamicUniforms$ChunkSectionInfo;)[Lcom/mojang/blaze3d/buffers/GpuBufferSlice;	public,varargs	-	params=infos
M	net/minecraft/client/renderer/DynamicUniforms	writeTransform	(Lorg/joml/Matrix4fc;Lorg/joml/Vector4fc;Lorg/joml/Vector3fc;Lorg/joml/Matrix4fc;)Lcom/mojang/blaze3d/buffers/GpuBufferSlice;	public	-	params=modelView,colorModulator,modelOffset,textureMatrix
C	net/minecraft/client/renderer/DynamicUniforms$ChunkSectionInfo	public,static,final,record	java/lang/Record	net/minecraft/client/renderer/DynamicUniformStorage$DynamicUniform	-	client	outer=net/minecraft/client/renderer/DynamicUniforms	components=modelView,x,y,z,visibility,textureAtlasWidth,textureAtlasHeight
M	net/minecraft/client/renderer/DynamicUniforms$ChunkSectionInfo	<init>	(Lorg/joml/Matrix4fc;IIIFII)V	public	-	params=modelView,x,y,z,visibility,textureAtlasWidth,textureAtlasHeight
M	net/minecraft/client/renderer/DynamicUniforms$ChunkSectionInfo	textureAtlasHeight	()I	public	-
M	net/minecraft/client/renderer/DynamicUniforms$ChunkSectionInfo	textureAtlasWidth	()I	public	-
C	net/minecraft/client/renderer/GameRenderer	public	java/lang/Object	java/lang/AutoCloseable,net/minecraft/world/waypoints/TrackedWaypoint$Projector	-	client
F	net/minecraft/client/renderer/GameRenderer	itemInHandRenderer	Lnet/minecraft/client/renderer/ItemInHandRenderer;	public,final	-
M	net/minecraft/client/renderer/GameRenderer	getFeatureRenderDispatcher	()Lnet/minecraft/client/renderer/feature/FeatureRenderDispatcher;	public	-
M	net/minecraft/client/renderer/GameRenderer	getGameRenderState	()Lnet/minecraft/client/renderer/state/GameRenderState;	public	-
M	net/minecraft/client/renderer/GameRenderer	lightmap	()Lcom/mojang/blaze3d/textures/GpuTextureView;	public	-
C	net/minecraft/client/renderer/ItemInHandRenderer	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/ItemInHandRenderer	itemUsed	(Lnet/minecraft/world/InteractionHand;)V	public	-	params=hand
C	net/minecraft/client/renderer/LevelRenderer	public	java/lang/Object	net/minecraft/server/packs/resources/ResourceManagerReloadListener,java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/LevelRenderer	getLightCoords	(Lnet/minecraft/world/level/BlockAndLightGetter;Lnet/minecraft/core/BlockPos;)I	public,static	-	params=level,pos
M	net/minecraft/client/renderer/LevelRenderer	getTranslucentTarget	()Lcom/mojang/blaze3d/pipeline/RenderTarget;	public	-	nullable=return
C	net/minecraft/client/renderer/MultiBufferSource	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/renderer/MultiBufferSource$BufferSource	public,static	java/lang/Object	net/minecraft/client/renderer/MultiBufferSource	-	client	outer=net/minecraft/client/renderer/MultiBufferSource
M	net/minecraft/client/renderer/MultiBufferSource$BufferSource	endBatch	()V	public	-
M	net/minecraft/client/renderer/MultiBufferSource$BufferSource	endBatch	(Lnet/minecraft/client/renderer/rendertype/RenderType;)V	public	-	params=type
M	net/minecraft/client/renderer/MultiBufferSource$BufferSource	endLastBatch	()V	public	-
C	net/minecraft/client/renderer/OrderedSubmitNodeCollector	public,abstract,interface	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/OrderedSubmitNodeCollector	submitBreakingBlockModel	(Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/block/dispatch/BlockStateModel;JI)V	public,abstract	-	params=poseStack,model,seed,progress
M	net/minecraft/client/renderer/OrderedSubmitNodeCollector	submitCustomGeometry	(Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/rendertype/RenderType;Lnet/minecraft/client/renderer/SubmitNodeCollector$CustomGeometryRenderer;)V	public,abstract	-	params=poseStack,renderType,customGeometryRenderer
C	net/minecraft/client/renderer/RenderBuffers	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/RenderBuffers	bufferSource	()Lnet/minecraft/client/renderer/MultiBufferSource$BufferSource;	public	-
M	net/minecraft/client/renderer/RenderBuffers	crumblingBufferSource	()Lnet/minecraft/client/renderer/MultiBufferSource$BufferSource;	public	-
C	net/minecraft/client/renderer/SubmitNodeCollector	public,abstract,interface	java/lang/Object	net/minecraft/client/renderer/OrderedSubmitNodeCollector	-	client
M	net/minecraft/client/renderer/SubmitNodeCollector	order	(I)Lnet/minecraft/client/renderer/OrderedSubmitNodeCollector;	public,abstract	-	params=order
C	net/minecraft/client/renderer/SubmitNodeCollector$CustomGeometryRenderer	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/minecraft/client/renderer/SubmitNodeCollector
M	net/minecraft/client/renderer/SubmitNodeCollector$CustomGeometryRenderer	render	(Lcom/mojang/blaze3d/vertex/PoseStack$Pose;Lcom/mojang/blaze3d/vertex/VertexConsumer;)V	public,abstract	-	params=pose,buffer
C	net/minecraft/client/renderer/WeatherEffectRenderer	public	java/lang/Object	-	-	client
C	net/minecraft/client/renderer/block/BlockAndTintGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockAndLightGetter	-	client
M	net/minecraft/client/renderer/block/BlockAndTintGetter	cardinalLighting	()Lnet/minecraft/world/level/CardinalLighting;	public,abstract	-
C	net/minecraft/client/renderer/block/BlockModelRenderState	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/BlockModelRenderState	<init>	()V	public	-
M	net/minecraft/client/renderer/block/BlockModelRenderState	isEmpty	()Z	public	-
M	net/minecraft/client/renderer/block/BlockModelRenderState	setupSpecialModel	(Lnet/minecraft/client/renderer/special/SpecialModelRenderer;Lorg/joml/Matrix4fc;)V	public	<T:Ljava/lang/Object;>(Lnet/minecraft/client/renderer/special/SpecialModelRenderer<TT;>;Lorg/joml/Matrix4fc;)V	params=renderer,transformation
M	net/minecraft/client/renderer/block/BlockModelRenderState	submit	(Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/SubmitNodeCollector;III)V	public	-	params=poseStack,submitNodeCollector,lightCoords,overlayCoords,outlineColor
C	net/minecraft/client/renderer/block/BlockModelResolver	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/BlockModelResolver	<init>	(Lnet/minecraft/client/resources/model/ModelManager;)V	public	-	params=modelManager
M	net/minecraft/client/renderer/block/BlockModelResolver	update	(Lnet/minecraft/client/renderer/block/BlockModelRenderState;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/client/renderer/block/model/BlockDisplayContext;)V	public	-	params=renderState,blockState,displayContext
C	net/minecraft/client/renderer/block/BlockStateModelSet	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/BlockStateModelSet	get	(Lnet/minecraft/world/level/block/state/BlockState;)Lnet/minecraft/client/renderer/block/dispatch/BlockStateModel;	public	-	params=state
C	net/minecraft/client/renderer/block/FluidModel	public,final,record	java/lang/Record	-	-	client	components=layer,stillMaterial,flowingMaterial,overlayMaterial,tintSource
M	net/minecraft/client/renderer/block/FluidModel	flowingMaterial	()Lnet/minecraft/client/resources/model/sprite/Material$Baked;	public	-
M	net/minecraft/client/renderer/block/FluidModel	layer	()Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public	-
M	net/minecraft/client/renderer/block/FluidModel	stillMaterial	()Lnet/minecraft/client/resources/model/sprite/Material$Baked;	public	-
M	net/minecraft/client/renderer/block/FluidModel	tintSource	()Lnet/minecraft/client/color/block/BlockTintSource;	public	-	nullable=return
C	net/minecraft/client/renderer/block/FluidStateModelSet	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/FluidStateModelSet	get	(Lnet/minecraft/world/level/material/FluidState;)Lnet/minecraft/client/renderer/block/FluidModel;	public	-	params=state
C	net/minecraft/client/renderer/block/ModelBlockRenderer	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/ModelBlockRenderer	forceOpaque	(ZLnet/minecraft/world/level/block/state/BlockState;)Z	public,static	-	params=cutoutLeaves,blockState
C	net/minecraft/client/renderer/block/dispatch/BlockStateModel	public,abstract,interface	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/dispatch/BlockStateModel	collectParts	(Lnet/minecraft/util/RandomSource;Ljava/util/List;)V	public,abstract	(Lnet/minecraft/util/RandomSource;Ljava/util/List<Lnet/minecraft/client/renderer/block/dispatch/BlockStateModelPart;>;)V	params=random,output
M	net/minecraft/client/renderer/block/dispatch/BlockStateModel	particleMaterial	()Lnet/minecraft/client/resources/model/sprite/Material$Baked;	public,abstract	-
C	net/minecraft/client/renderer/block/dispatch/BlockStateModelPart	public,abstract,interface	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/dispatch/BlockStateModelPart	getQuads	(Lnet/minecraft/core/Direction;)Ljava/util/List;	public,abstract	(Lnet/minecraft/core/Direction;)Ljava/util/List<Lnet/minecraft/client/resources/model/geometry/BakedQuad;>;	params=direction	nullable=direction
M	net/minecraft/client/renderer/block/dispatch/BlockStateModelPart	useAmbientOcclusion	()Z	public,abstract	-
C	net/minecraft/client/renderer/block/model/BlockDisplayContext	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/block/model/BlockDisplayContext	create	()Lnet/minecraft/client/renderer/block/model/BlockDisplayContext;	public,static	-
C	net/minecraft/client/renderer/blockentity/BlockEntityRenderDispatcher	public	java/lang/Object	net/minecraft/server/packs/resources/ResourceManagerReloadListener	-	client
M	net/minecraft/client/renderer/blockentity/BlockEntityRenderDispatcher	getRenderer	(Lnet/minecraft/world/level/block/entity/BlockEntity;)Lnet/minecraft/client/renderer/blockentity/BlockEntityRenderer;	public	<E:Lnet/minecraft/world/level/block/entity/BlockEntity;S:Lnet/minecraft/client/renderer/blockentity/state/BlockEntityRenderState;>(TE;)Lnet/minecraft/client/renderer/blockentity/BlockEntityRenderer<TE;TS;>;	params=blockEntity	nullable=return
C	net/minecraft/client/renderer/blockentity/BlockEntityRenderer	public,abstract,interface	java/lang/Object	-	<T:Lnet/minecraft/world/level/block/entity/BlockEntity;S:Lnet/minecraft/client/renderer/blockentity/state/BlockEntityRenderState;>Ljava/lang/Object;	client
M	net/minecraft/client/renderer/blockentity/BlockEntityRenderer	createRenderState	()Lnet/minecraft/client/renderer/blockentity/state/BlockEntityRenderState;	public,abstract	()TS;
M	net/minecraft/client/renderer/blockentity/BlockEntityRenderer	extractRenderState	(Lnet/minecraft/world/level/block/entity/BlockEntity;Lnet/minecraft/client/renderer/blockentity/state/BlockEntityRenderState;FLnet/minecraft/world/phys/Vec3;Lnet/minecraft/client/renderer/feature/ModelFeatureRenderer$CrumblingOverlay;)V	public	(TT;TS;FLnet/minecraft/world/phys/Vec3;Lnet/minecraft/client/renderer/feature/ModelFeatureRenderer$CrumblingOverlay;)V	params=blockEntity,state,partialTicks,cameraPosition,breakProgress	nullable=breakProgress
M	net/minecraft/client/renderer/blockentity/BlockEntityRenderer	submit	(Lnet/minecraft/client/renderer/blockentity/state/BlockEntityRenderState;Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/SubmitNodeCollector;Lnet/minecraft/client/renderer/state/level/CameraRenderState;)V	public,abstract	(TS;Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/SubmitNodeCollector;Lnet/minecraft/client/renderer/state/level/CameraRenderState;)V	params=state,poseStack,submitNodeCollector,camera
C	net/minecraft/client/renderer/blockentity/state/BlockEntityRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/blockentity/state/BlockEntityRenderState	lightCoords	I	public	-
C	net/minecraft/client/renderer/blockentity/state/ChestRenderState	public	net/minecraft/client/renderer/blockentity/state/BlockEntityRenderState	-	-	client
F	net/minecraft/client/renderer/blockentity/state/ChestRenderState	open	F	public	-
C	net/minecraft/client/renderer/blockentity/state/ShulkerBoxRenderState	public	net/minecraft/client/renderer/blockentity/state/BlockEntityRenderState	-	-	client
F	net/minecraft/client/renderer/blockentity/state/ShulkerBoxRenderState	progress	F	public	-
C	net/minecraft/client/renderer/blockentity/state/SignRenderState	public	net/minecraft/client/renderer/blockentity/state/BlockEntityRenderState	-	-	client
F	net/minecraft/client/renderer/blockentity/state/SignRenderState	drawOutline	Z	public	-
C	net/minecraft/client/renderer/chunk/ChunkSectionLayer	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;>;	client
F	net/minecraft/client/renderer/chunk/ChunkSectionLayer	CUTOUT	Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public,static,final,enum	-
F	net/minecraft/client/renderer/chunk/ChunkSectionLayer	SOLID	Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public,static,final,enum	-
F	net/minecraft/client/renderer/chunk/ChunkSectionLayer	TRANSLUCENT	Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public,static,final,enum	-
M	net/minecraft/client/renderer/chunk/ChunkSectionLayer	byTransparency	(Lcom/mojang/blaze3d/platform/Transparency;)Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public,static	-	params=transparency
M	net/minecraft/client/renderer/chunk/ChunkSectionLayer	translucent	()Z	public	-
C	net/minecraft/client/renderer/culling/Frustum	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/culling/Frustum	isVisible	(Lnet/minecraft/world/phys/AABB;)Z	public	-	params=bb
C	net/minecraft/client/renderer/entity/EntityRenderDispatcher	public	java/lang/Object	net/minecraft/server/packs/resources/ResourceManagerReloadListener	-	client
M	net/minecraft/client/renderer/entity/EntityRenderDispatcher	extractEntity	(Lnet/minecraft/world/entity/Entity;F)Lnet/minecraft/client/renderer/entity/state/EntityRenderState;	public	<E:Lnet/minecraft/world/entity/Entity;>(TE;F)Lnet/minecraft/client/renderer/entity/state/EntityRenderState;	params=entity,partialTicks
M	net/minecraft/client/renderer/entity/EntityRenderDispatcher	getRenderer	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/client/renderer/entity/EntityRenderer;	public	<T:Lnet/minecraft/world/entity/Entity;>(TT;)Lnet/minecraft/client/renderer/entity/EntityRenderer<-TT;*>;	params=entity
M	net/minecraft/client/renderer/entity/EntityRenderDispatcher	shouldRender	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/client/renderer/culling/Frustum;DDD)Z	public	<E:Lnet/minecraft/world/entity/Entity;>(TE;Lnet/minecraft/client/renderer/culling/Frustum;DDD)Z	params=entity,culler,camX,camY,camZ
C	net/minecraft/client/renderer/entity/EntityRenderer	public,abstract	java/lang/Object	-	<T:Lnet/minecraft/world/entity/Entity;S:Lnet/minecraft/client/renderer/entity/state/EntityRenderState;>Ljava/lang/Object;	client
F	net/minecraft/client/renderer/entity/EntityRenderer	shadowRadius	F	protected	-
M	net/minecraft/client/renderer/entity/EntityRenderer	<init>	(Lnet/minecraft/client/renderer/entity/EntityRendererProvider$Context;)V	protected	-	params=context
M	net/minecraft/client/renderer/entity/EntityRenderer	createRenderState	()Lnet/minecraft/client/renderer/entity/state/EntityRenderState;	public,abstract	()TS;
M	net/minecraft/client/renderer/entity/EntityRenderer	extractRenderState	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/client/renderer/entity/state/EntityRenderState;F)V	public	(TT;TS;F)V	params=entity,state,partialTicks
M	net/minecraft/client/renderer/entity/EntityRenderer	shouldRender	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/client/renderer/culling/Frustum;DDD)Z	public	(TT;Lnet/minecraft/client/renderer/culling/Frustum;DDD)Z	params=entity,culler,camX,camY,camZ
M	net/minecraft/client/renderer/entity/EntityRenderer	submit	(Lnet/minecraft/client/renderer/entity/state/EntityRenderState;Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/SubmitNodeCollector;Lnet/minecraft/client/renderer/state/level/CameraRenderState;)V	public	(TS;Lcom/mojang/blaze3d/vertex/PoseStack;Lnet/minecraft/client/renderer/SubmitNodeCollector;Lnet/minecraft/client/renderer/state/level/CameraRenderState;)V	params=state,poseStack,submitNodeCollector,camera
C	net/minecraft/client/renderer/entity/EntityRendererProvider	public,abstract,interface	java/lang/Object	-	<T:Lnet/minecraft/world/entity/Entity;>Ljava/lang/Object;	client
M	net/minecraft/client/renderer/entity/EntityRendererProvider	create	(Lnet/minecraft/client/renderer/entity/EntityRendererProvider$Context;)Lnet/minecraft/client/renderer/entity/EntityRenderer;	public,abstract	(Lnet/minecraft/client/renderer/entity/EntityRendererProvider$Context;)Lnet/minecraft/client/renderer/entity/EntityRenderer<TT;*>;	params=context
C	net/minecraft/client/renderer/entity/EntityRendererProvider$Context	public,static	java/lang/Object	-	-	client	outer=net/minecraft/client/renderer/entity/EntityRendererProvider
C	net/minecraft/client/renderer/entity/LivingEntityRenderer	public,abstract	net/minecraft/client/renderer/entity/EntityRenderer	net/minecraft/client/renderer/entity/RenderLayerParent	<T:Lnet/minecraft/world/entity/LivingEntity;S:Lnet/minecraft/client/renderer/entity/state/LivingEntityRenderState;M:Lnet/minecraft/client/model/EntityModel<-TS;>;>Lnet/minecraft/client/renderer/entity/EntityRenderer<TT;TS;>;Lnet/minecraft/client/renderer/entity/RenderLayerParent<TS;TM;>;	client
C	net/minecraft/client/renderer/entity/RenderLayerParent	public,abstract,interface	java/lang/Object	-	<S:Lnet/minecraft/client/renderer/entity/state/EntityRenderState;M:Lnet/minecraft/client/model/EntityModel<-TS;>;>Ljava/lang/Object;	client
C	net/minecraft/client/renderer/entity/player/AvatarRenderer	public	net/minecraft/client/renderer/entity/LivingEntityRenderer	-	<AvatarlikeEntity:Lnet/minecraft/world/entity/Avatar;:Lnet/minecraft/client/entity/ClientAvatarEntity;>Lnet/minecraft/client/renderer/entity/LivingEntityRenderer<TAvatarlikeEntity;Lnet/minecraft/client/renderer/entity/state/AvatarRenderState;Lnet/minecraft/client/model/player/PlayerModel;>;	client
C	net/minecraft/client/renderer/entity/state/ArmedEntityRenderState	public	net/minecraft/client/renderer/entity/state/LivingEntityRenderState	-	-	client
C	net/minecraft/client/renderer/entity/state/AvatarRenderState	public	net/minecraft/client/renderer/entity/state/HumanoidRenderState	-	-	client
C	net/minecraft/client/renderer/entity/state/EntityRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/entity/state/EntityRenderState	NO_OUTLINE	I	public,static,final	-	const=0
F	net/minecraft/client/renderer/entity/state/EntityRenderState	x	D	public	-
F	net/minecraft/client/renderer/entity/state/EntityRenderState	y	D	public	-
F	net/minecraft/client/renderer/entity/state/EntityRenderState	z	D	public	-
M	net/minecraft/client/renderer/entity/state/EntityRenderState	<init>	()V	public	-
C	net/minecraft/client/renderer/entity/state/HumanoidRenderState	public	net/minecraft/client/renderer/entity/state/ArmedEntityRenderState	-	-	client
F	net/minecraft/client/renderer/entity/state/HumanoidRenderState	isPassenger	Z	public	-
C	net/minecraft/client/renderer/entity/state/LivingEntityRenderState	public	net/minecraft/client/renderer/entity/state/EntityRenderState	-	-	client
F	net/minecraft/client/renderer/entity/state/LivingEntityRenderState	bedOrientation	Lnet/minecraft/core/Direction;	public	-	nullable=value
F	net/minecraft/client/renderer/entity/state/LivingEntityRenderState	bodyRot	F	public	-
F	net/minecraft/client/renderer/entity/state/LivingEntityRenderState	yRot	F	public	-
C	net/minecraft/client/renderer/feature/FeatureRenderDispatcher	public	java/lang/Object	java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/feature/FeatureRenderDispatcher	renderTranslucentParticles	()V	public	-
C	net/minecraft/client/renderer/feature/ModelFeatureRenderer	public	java/lang/Object	-	-	client
C	net/minecraft/client/renderer/feature/ModelFeatureRenderer$CrumblingOverlay	public,static,final,record	java/lang/Record	-	-	client	outer=net/minecraft/client/renderer/feature/ModelFeatureRenderer	components=progress,cameraPose
C	net/minecraft/client/renderer/rendertype/OutputTarget	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/rendertype/OutputTarget	getRenderTarget	()Lcom/mojang/blaze3d/pipeline/RenderTarget;	public	-
C	net/minecraft/client/renderer/rendertype/RenderType	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/rendertype/RenderType	format	()Lcom/mojang/blaze3d/vertex/VertexFormat;	public	-
M	net/minecraft/client/renderer/rendertype/RenderType	outputTarget	()Lnet/minecraft/client/renderer/rendertype/OutputTarget;	public	-
M	net/minecraft/client/renderer/rendertype/RenderType	pipeline	()Lcom/mojang/blaze3d/pipeline/RenderPipeline;	public	-
C	net/minecraft/client/renderer/rendertype/RenderTypes	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/rendertype/RenderTypes	cutoutMovingBlock	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	debugQuads	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	leash	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	lines	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	secondaryBlockOutline	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	solidMovingBlock	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	translucentMovingBlock	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
M	net/minecraft/client/renderer/rendertype/RenderTypes	waterMask	()Lnet/minecraft/client/renderer/rendertype/RenderType;	public,static	-
C	net/minecraft/client/renderer/special/SpecialModelRenderer	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	client
C	net/minecraft/client/renderer/state/GameRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/state/GameRenderState	windowRenderState	Lnet/minecraft/client/renderer/state/WindowRenderState;	public,final	-
C	net/minecraft/client/renderer/state/WindowRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/state/WindowRenderState	appropriateLineWidth	F	public	-
C	net/minecraft/client/renderer/state/level/CameraRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/state/level/CameraRenderState	pos	Lnet/minecraft/world/phys/Vec3;	public	-
F	net/minecraft/client/renderer/state/level/CameraRenderState	projectionMatrix	Lorg/joml/Matrix4f;	public	-
F	net/minecraft/client/renderer/state/level/CameraRenderState	viewRotationMatrix	Lorg/joml/Matrix4f;	public	-
C	net/minecraft/client/renderer/state/level/LevelRenderState	public	java/lang/Object	-	-	client
F	net/minecraft/client/renderer/state/level/LevelRenderState	cameraRenderState	Lnet/minecraft/client/renderer/state/level/CameraRenderState;	public	-
F	net/minecraft/client/renderer/state/level/LevelRenderState	entityRenderStates	Ljava/util/List;	public,final	Ljava/util/List<Lnet/minecraft/client/renderer/entity/state/EntityRenderState;>;
F	net/minecraft/client/renderer/state/level/LevelRenderState	particlesRenderState	Lnet/minecraft/client/renderer/state/level/ParticlesRenderState;	public,final	-
C	net/minecraft/client/renderer/state/level/ParticlesRenderState	public	java/lang/Object	-	-	client
M	net/minecraft/client/renderer/state/level/ParticlesRenderState	reset	()V	public	-
C	net/minecraft/client/renderer/texture/AbstractTexture	public,abstract	java/lang/Object	java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/texture/AbstractTexture	getTextureView	()Lcom/mojang/blaze3d/textures/GpuTextureView;	public	-
C	net/minecraft/client/renderer/texture/Dumpable	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/renderer/texture/OverlayTexture	public	java/lang/Object	java/lang/AutoCloseable	-	client
F	net/minecraft/client/renderer/texture/OverlayTexture	NO_OVERLAY	I	public,static,final	-
C	net/minecraft/client/renderer/texture/SpriteContents	public	java/lang/Object	java/lang/AutoCloseable,net/minecraft/client/renderer/texture/Stitcher$Entry	-	client
M	net/minecraft/client/renderer/texture/SpriteContents	isAnimated	()Z	public	-
C	net/minecraft/client/renderer/texture/Stitcher	public	java/lang/Object	-	<T::Lnet/minecraft/client/renderer/texture/Stitcher$Entry;>Ljava/lang/Object;	client
C	net/minecraft/client/renderer/texture/Stitcher$Entry	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/minecraft/client/renderer/texture/Stitcher
C	net/minecraft/client/renderer/texture/TextureAtlas	public	net/minecraft/client/renderer/texture/AbstractTexture	net/minecraft/client/renderer/texture/TickableTexture,net/minecraft/client/renderer/texture/Dumpable	-	client
F	net/minecraft/client/renderer/texture/TextureAtlas	LOCATION_BLOCKS	Lnet/minecraft/resources/Identifier;	public,static,final,deprecated	-
C	net/minecraft/client/renderer/texture/TextureAtlasSprite	public	java/lang/Object	java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	contents	()Lnet/minecraft/client/renderer/texture/SpriteContents;	public	-
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	getU0	()F	public	-
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	getU1	()F	public	-
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	getV0	()F	public	-
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	getV1	()F	public	-
M	net/minecraft/client/renderer/texture/TextureAtlasSprite	transparency	()Lcom/mojang/blaze3d/platform/Transparency;	public	-
C	net/minecraft/client/renderer/texture/TextureManager	public	java/lang/Object	net/minecraft/server/packs/resources/PreparableReloadListener,java/lang/AutoCloseable	-	client
M	net/minecraft/client/renderer/texture/TextureManager	getTexture	(Lnet/minecraft/resources/Identifier;)Lnet/minecraft/client/renderer/texture/AbstractTexture;	public	-	params=location
C	net/minecraft/client/renderer/texture/TickableTexture	public,abstract,interface	java/lang/Object	-	-	client
C	net/minecraft/client/resources/model/ModelManager	public	java/lang/Object	net/minecraft/server/packs/resources/PreparableReloadListener	-	client
M	net/minecraft/client/resources/model/ModelManager	getBlockStateModelSet	()Lnet/minecraft/client/renderer/block/BlockStateModelSet;	public	-
M	net/minecraft/client/resources/model/ModelManager	getFluidStateModelSet	()Lnet/minecraft/client/renderer/block/FluidStateModelSet;	public	-
C	net/minecraft/client/resources/model/geometry/BakedQuad	public,final,record	java/lang/Record	-	-	client	components=position0,position1,position2,position3,packedUV0,packedUV1,packedUV2,packedUV3,direction,materialInfo
F	net/minecraft/client/resources/model/geometry/BakedQuad	VERTEX_COUNT	I	public,static,final	-	const=4
M	net/minecraft/client/resources/model/geometry/BakedQuad	direction	()Lnet/minecraft/core/Direction;	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad	materialInfo	()Lnet/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo;	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad	packedUV	(I)J	public	-	params=vertex
M	net/minecraft/client/resources/model/geometry/BakedQuad	position	(I)Lorg/joml/Vector3fc;	public	-	params=vertex
C	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	public,static,final,record	java/lang/Record	-	-	client	outer=net/minecraft/client/resources/model/geometry/BakedQuad	components=sprite,layer,itemRenderType,tintIndex,shade,lightEmission
M	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	layer	()Lnet/minecraft/client/renderer/chunk/ChunkSectionLayer;	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	lightEmission	()I	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	shade	()Z	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	sprite	()Lnet/minecraft/client/renderer/texture/TextureAtlasSprite;	public	-
M	net/minecraft/client/resources/model/geometry/BakedQuad$MaterialInfo	tintIndex	()I	public	-
C	net/minecraft/client/resources/model/sprite/Material	public,final,record	java/lang/Record	-	-	client	components=sprite,forceTranslucent
C	net/minecraft/client/resources/model/sprite/Material$Baked	public,static,final,record	java/lang/Record	-	-	client	outer=net/minecraft/client/resources/model/sprite/Material	components=sprite,forceTranslucent
M	net/minecraft/client/resources/model/sprite/Material$Baked	forceTranslucent	()Z	public	-
M	net/minecraft/client/resources/model/sprite/Material$Baked	sprite	()Lnet/minecraft/client/renderer/texture/TextureAtlasSprite;	public	-
C	net/minecraft/commands/CommandBuildContext	public,abstract,interface	java/lang/Object	net/minecraft/core/HolderLookup$Provider	-	common
C	net/minecraft/commands/CommandSource	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/commands/CommandSourceStack	public	java/lang/Object	net/minecraft/commands/SharedSuggestionProvider,net/minecraft/commands/ExecutionCommandSource	Ljava/lang/Object;Lnet/minecraft/commands/SharedSuggestionProvider;Lnet/minecraft/commands/ExecutionCommandSource<Lnet/minecraft/commands/CommandSourceStack;>;	common
M	net/minecraft/commands/CommandSourceStack	getLevel	()Lnet/minecraft/server/level/ServerLevel;	public	-
M	net/minecraft/commands/CommandSourceStack	getOnlinePlayerNames	()Ljava/util/Collection;	public	()Ljava/util/Collection<Ljava/lang/String;>;
M	net/minecraft/commands/CommandSourceStack	getPlayer	()Lnet/minecraft/server/level/ServerPlayer;	public	-	nullable=return
M	net/minecraft/commands/CommandSourceStack	getPlayerOrException	()Lnet/minecraft/server/level/ServerPlayer;	public	-	throws=com/mojang/brigadier/exceptions/CommandSyntaxException
M	net/minecraft/commands/CommandSourceStack	getPosition	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/commands/CommandSourceStack	getRotation	()Lnet/minecraft/world/phys/Vec2;	public	-
M	net/minecraft/commands/CommandSourceStack	permissions	()Lnet/minecraft/server/permissions/PermissionSet;	public	-
M	net/minecraft/commands/CommandSourceStack	sendFailure	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/commands/CommandSourceStack	sendSuccess	(Ljava/util/function/Supplier;Z)V	public	(Ljava/util/function/Supplier<Lnet/minecraft/network/chat/Component;>;Z)V	params=messageSupplier,broadcast
M	net/minecraft/commands/CommandSourceStack	withLevel	(Lnet/minecraft/server/level/ServerLevel;)Lnet/minecraft/commands/CommandSourceStack;	public	-	params=level
M	net/minecraft/commands/CommandSourceStack	withPosition	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/commands/CommandSourceStack;	public	-	params=pos
C	net/minecraft/commands/Commands	public	java/lang/Object	-	-	common
F	net/minecraft/commands/Commands	LEVEL_GAMEMASTERS	Lnet/minecraft/server/permissions/PermissionCheck;	public,static,final	-
M	net/minecraft/commands/Commands	argument	(Ljava/lang/String;Lcom/mojang/brigadier/arguments/ArgumentType;)Lcom/mojang/brigadier/builder/RequiredArgumentBuilder;	public,static	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/brigadier/arguments/ArgumentType<TT;>;)Lcom/mojang/brigadier/builder/RequiredArgumentBuilder<Lnet/minecraft/commands/CommandSourceStack;TT;>;	params=name,type
M	net/minecraft/commands/Commands	hasPermission	(Lnet/minecraft/server/permissions/PermissionCheck;)Lnet/minecraft/server/permissions/PermissionProviderCheck;	public,static	<T::Lnet/minecraft/server/permissions/PermissionSetSupplier;>(Lnet/minecraft/server/permissions/PermissionCheck;)Lnet/minecraft/server/permissions/PermissionProviderCheck<TT;>;	params=permission
M	net/minecraft/commands/Commands	literal	(Ljava/lang/String;)Lcom/mojang/brigadier/builder/LiteralArgumentBuilder;	public,static	(Ljava/lang/String;)Lcom/mojang/brigadier/builder/LiteralArgumentBuilder<Lnet/minecraft/commands/CommandSourceStack;>;	params=literal
C	net/minecraft/commands/Commands$CommandSelection	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/commands/Commands$CommandSelection;>;	common	outer=net/minecraft/commands/Commands
F	net/minecraft/commands/Commands$CommandSelection	ALL	Lnet/minecraft/commands/Commands$CommandSelection;	public,static,final,enum	-
C	net/minecraft/commands/ExecutionCommandSource	public,abstract,interface	java/lang/Object	net/minecraft/server/permissions/PermissionSetSupplier	<T::Lnet/minecraft/commands/ExecutionCommandSource<TT;>;>Ljava/lang/Object;Lnet/minecraft/server/permissions/PermissionSetSupplier;	common
C	net/minecraft/commands/SharedSuggestionProvider	public,abstract,interface	java/lang/Object	net/minecraft/server/permissions/PermissionSetSupplier	-	common
M	net/minecraft/commands/SharedSuggestionProvider	getOnlinePlayerNames	()Ljava/util/Collection;	public,abstract	()Ljava/util/Collection<Ljava/lang/String;>;
M	net/minecraft/commands/SharedSuggestionProvider	suggest	(Ljava/lang/Iterable;Lcom/mojang/brigadier/suggestion/SuggestionsBuilder;)Ljava/util/concurrent/CompletableFuture;	public,static	(Ljava/lang/Iterable<Ljava/lang/String;>;Lcom/mojang/brigadier/suggestion/SuggestionsBuilder;)Ljava/util/concurrent/CompletableFuture<Lcom/mojang/brigadier/suggestion/Suggestions;>;	params=values,builder
C	net/minecraft/commands/arguments/EntityAnchorArgument	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Lnet/minecraft/commands/arguments/EntityAnchorArgument$Anchor;>;	common
C	net/minecraft/commands/arguments/EntityAnchorArgument$Anchor	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/commands/arguments/EntityAnchorArgument$Anchor;>;	common	outer=net/minecraft/commands/arguments/EntityAnchorArgument
F	net/minecraft/commands/arguments/EntityAnchorArgument$Anchor	EYES	Lnet/minecraft/commands/arguments/EntityAnchorArgument$Anchor;	public,static,final,enum	-
M	net/minecraft/commands/arguments/EntityAnchorArgument$Anchor	apply	(Lnet/minecraft/commands/CommandSourceStack;)Lnet/minecraft/world/phys/Vec3;	public	-	params=source
C	net/minecraft/commands/arguments/IdentifierArgument	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Lnet/minecraft/resources/Identifier;>;	common
M	net/minecraft/commands/arguments/IdentifierArgument	getId	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	(Lcom/mojang/brigadier/context/CommandContext<Lnet/minecraft/commands/CommandSourceStack;>;Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	params=context,name
M	net/minecraft/commands/arguments/IdentifierArgument	id	()Lnet/minecraft/commands/arguments/IdentifierArgument;	public,static	-
C	net/minecraft/commands/arguments/blocks/BlockInput	public	java/lang/Object	java/util/function/Predicate	Ljava/lang/Object;Ljava/util/function/Predicate<Lnet/minecraft/world/level/block/state/pattern/BlockInWorld;>;	common
M	net/minecraft/commands/arguments/blocks/BlockInput	getState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/minecraft/commands/arguments/blocks/BlockStateArgument	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Lnet/minecraft/commands/arguments/blocks/BlockInput;>;	common
M	net/minecraft/commands/arguments/blocks/BlockStateArgument	block	(Lnet/minecraft/commands/CommandBuildContext;)Lnet/minecraft/commands/arguments/blocks/BlockStateArgument;	public,static	-	params=context
M	net/minecraft/commands/arguments/blocks/BlockStateArgument	getBlock	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)Lnet/minecraft/commands/arguments/blocks/BlockInput;	public,static	(Lcom/mojang/brigadier/context/CommandContext<Lnet/minecraft/commands/CommandSourceStack;>;Ljava/lang/String;)Lnet/minecraft/commands/arguments/blocks/BlockInput;	params=context,name
C	net/minecraft/commands/arguments/blocks/BlockStateParser	public	java/lang/Object	-	-	common
M	net/minecraft/commands/arguments/blocks/BlockStateParser	parseForBlock	(Lnet/minecraft/core/HolderLookup;Ljava/lang/String;Z)Lnet/minecraft/commands/arguments/blocks/BlockStateParser$BlockResult;	public,static	(Lnet/minecraft/core/HolderLookup<Lnet/minecraft/world/level/block/Block;>;Ljava/lang/String;Z)Lnet/minecraft/commands/arguments/blocks/BlockStateParser$BlockResult;	throws=com/mojang/brigadier/exceptions/CommandSyntaxException	params=blocks,value,allowNbt
M	net/minecraft/commands/arguments/blocks/BlockStateParser	serialize	(Lnet/minecraft/world/level/block/state/BlockState;)Ljava/lang/String;	public,static	-	params=state
C	net/minecraft/commands/arguments/blocks/BlockStateParser$BlockResult	public,static,final,record	java/lang/Record	-	-	common	outer=net/minecraft/commands/arguments/blocks/BlockStateParser	components=blockState,properties,nbt
M	net/minecraft/commands/arguments/blocks/BlockStateParser$BlockResult	blockState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
M	net/minecraft/commands/arguments/blocks/BlockStateParser$BlockResult	nbt	()Lnet/minecraft/nbt/CompoundTag;	public	-	nullable=return
C	net/minecraft/commands/arguments/coordinates/BlockPosArgument	public	java/lang/Object	com/mojang/brigadier/arguments/ArgumentType	Ljava/lang/Object;Lcom/mojang/brigadier/arguments/ArgumentType<Lnet/minecraft/commands/arguments/coordinates/Coordinates;>;	common
M	net/minecraft/commands/arguments/coordinates/BlockPosArgument	blockPos	()Lnet/minecraft/commands/arguments/coordinates/BlockPosArgument;	public,static	-
M	net/minecraft/commands/arguments/coordinates/BlockPosArgument	getBlockPos	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)Lnet/minecraft/core/BlockPos;	public,static	(Lcom/mojang/brigadier/context/CommandContext<Lnet/minecraft/commands/CommandSourceStack;>;Ljava/lang/String;)Lnet/minecraft/core/BlockPos;	params=context,name
M	net/minecraft/commands/arguments/coordinates/BlockPosArgument	getLoadedBlockPos	(Lcom/mojang/brigadier/context/CommandContext;Ljava/lang/String;)Lnet/minecraft/core/BlockPos;	public,static	(Lcom/mojang/brigadier/context/CommandContext<Lnet/minecraft/commands/CommandSourceStack;>;Ljava/lang/String;)Lnet/minecraft/core/BlockPos;	throws=com/mojang/brigadier/exceptions/CommandSyntaxException	params=context,name
C	net/minecraft/commands/arguments/coordinates/Coordinates	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/core/BlockPos	public	net/minecraft/core/Vec3i	-	-	common
F	net/minecraft/core/BlockPos	CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/core/BlockPos;>;
F	net/minecraft/core/BlockPos	ZERO	Lnet/minecraft/core/BlockPos;	public,static,final	-
M	net/minecraft/core/BlockPos	<init>	(III)V	public	-	params=x,y,z
M	net/minecraft/core/BlockPos	atY	(I)Lnet/minecraft/core/BlockPos;	public	-	params=y
M	net/minecraft/core/BlockPos	betweenClosed	(IIIIII)Ljava/lang/Iterable;	public,static	(IIIIII)Ljava/lang/Iterable<Lnet/minecraft/core/BlockPos;>;	params=minX,minY,minZ,maxX,maxY,maxZ
M	net/minecraft/core/BlockPos	containing	(Lnet/minecraft/core/Position;)Lnet/minecraft/core/BlockPos;	public,static	-	params=pos
M	net/minecraft/core/BlockPos	getCenter	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/core/BlockPos	immutable	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/core/BlockPos	relative	(Lnet/minecraft/core/Direction;)Lnet/minecraft/core/BlockPos;	public	-	params=direction
C	net/minecraft/core/BlockPos$MutableBlockPos	public,static	net/minecraft/core/BlockPos	-	-	common	outer=net/minecraft/core/BlockPos
M	net/minecraft/core/BlockPos$MutableBlockPos	<init>	()V	public	-
M	net/minecraft/core/BlockPos$MutableBlockPos	set	(DDD)Lnet/minecraft/core/BlockPos$MutableBlockPos;	public	-	params=x,y,z
M	net/minecraft/core/BlockPos$MutableBlockPos	set	(III)Lnet/minecraft/core/BlockPos$MutableBlockPos;	public	-	params=x,y,z
C	net/minecraft/core/DefaultedRegistry	public,abstract,interface	java/lang/Object	net/minecraft/core/Registry	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/Registry<TT;>;	common
M	net/minecraft/core/DefaultedRegistry	getKey	(Ljava/lang/Object;)Lnet/minecraft/resources/Identifier;	public,abstract	(TT;)Lnet/minecraft/resources/Identifier;	params=thing
M	net/minecraft/core/DefaultedRegistry	getValue	(Lnet/minecraft/resources/Identifier;)Ljava/lang/Object;	public,abstract	(Lnet/minecraft/resources/Identifier;)TT;	params=key	nullable=key
C	net/minecraft/core/Direction	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/core/Direction;>;Lnet/minecraft/util/StringRepresentable;	common
F	net/minecraft/core/Direction	DOWN	Lnet/minecraft/core/Direction;	public,static,final,enum	-
F	net/minecraft/core/Direction	EAST	Lnet/minecraft/core/Direction;	public,static,final,enum	-
F	net/minecraft/core/Direction	NORTH	Lnet/minecraft/core/Direction;	public,static,final,enum	-
F	net/minecraft/core/Direction	SOUTH	Lnet/minecraft/core/Direction;	public,static,final,enum	-
F	net/minecraft/core/Direction	UP	Lnet/minecraft/core/Direction;	public,static,final,enum	-
F	net/minecraft/core/Direction	WEST	Lnet/minecraft/core/Direction;	public,static,final,enum	-
M	net/minecraft/core/Direction	from3DDataValue	(I)Lnet/minecraft/core/Direction;	public,static	-	params=data
M	net/minecraft/core/Direction	get3DDataValue	()I	public	-
M	net/minecraft/core/Direction	getAxis	()Lnet/minecraft/core/Direction$Axis;	public	-
M	net/minecraft/core/Direction	getOpposite	()Lnet/minecraft/core/Direction;	public	-
M	net/minecraft/core/Direction	getUnitVec3	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/core/Direction	stream	()Ljava/util/stream/Stream;	public,static	()Ljava/util/stream/Stream<Lnet/minecraft/core/Direction;>;
M	net/minecraft/core/Direction	values	()[Lnet/minecraft/core/Direction;	public,static	-
C	net/minecraft/core/Direction$Axis	public,static,abstract,enum	java/lang/Enum	java/util/function/Predicate,net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/core/Direction$Axis;>;Ljava/util/function/Predicate<Lnet/minecraft/core/Direction;>;Lnet/minecraft/util/StringRepresentable;	common	outer=net/minecraft/core/Direction
F	net/minecraft/core/Direction$Axis	Z	Lnet/minecraft/core/Direction$Axis;	public,static,final,enum	-
M	net/minecraft/core/Direction$Axis	isVertical	()Z	public	-
C	net/minecraft/core/Holder	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/core/Holder	value	()Ljava/lang/Object;	public,abstract	()TT;
C	net/minecraft/core/Holder$Reference	public,static	java/lang/Object	net/minecraft/core/Holder	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/Holder<TT;>;	common	outer=net/minecraft/core/Holder
C	net/minecraft/core/HolderGetter	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/core/HolderGetter	getOrThrow	(Lnet/minecraft/resources/ResourceKey;)Lnet/minecraft/core/Holder$Reference;	public	(Lnet/minecraft/resources/ResourceKey<TT;>;)Lnet/minecraft/core/Holder$Reference<TT;>;	params=id
C	net/minecraft/core/HolderGetter$Provider	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/core/HolderGetter
C	net/minecraft/core/HolderLookup	public,abstract,interface	java/lang/Object	net/minecraft/core/HolderGetter	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/HolderGetter<TT;>;	common
C	net/minecraft/core/HolderLookup$Provider	public,abstract,static,interface	java/lang/Object	net/minecraft/core/HolderGetter$Provider	-	common	outer=net/minecraft/core/HolderLookup
M	net/minecraft/core/HolderLookup$Provider	createSerializationContext	(Lcom/mojang/serialization/DynamicOps;)Lnet/minecraft/resources/RegistryOps;	public	<V:Ljava/lang/Object;>(Lcom/mojang/serialization/DynamicOps<TV;>;)Lnet/minecraft/resources/RegistryOps<TV;>;	params=parent
C	net/minecraft/core/HolderLookup$RegistryLookup	public,abstract,static,interface	java/lang/Object	net/minecraft/core/HolderLookup,net/minecraft/core/HolderOwner	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/HolderLookup<TT;>;Lnet/minecraft/core/HolderOwner<TT;>;	common	outer=net/minecraft/core/HolderLookup
C	net/minecraft/core/HolderOwner	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/core/HolderSet	public,abstract,interface	java/lang/Object	java/lang/Iterable	<T:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Iterable<Lnet/minecraft/core/Holder<TT;>;>;	common
M	net/minecraft/core/HolderSet	empty	()Lnet/minecraft/core/HolderSet;	public,static	<T:Ljava/lang/Object;>()Lnet/minecraft/core/HolderSet<TT;>;
M	net/minecraft/core/HolderSet	stream	()Ljava/util/stream/Stream;	public,abstract	()Ljava/util/stream/Stream<Lnet/minecraft/core/Holder<TT;>;>;
C	net/minecraft/core/HolderSet$ListBacked	public,abstract,static	java/lang/Object	net/minecraft/core/HolderSet	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/HolderSet<TT;>;	common	outer=net/minecraft/core/HolderSet
M	net/minecraft/core/HolderSet$ListBacked	stream	()Ljava/util/stream/Stream;	public	()Ljava/util/stream/Stream<Lnet/minecraft/core/Holder<TT;>;>;
C	net/minecraft/core/HolderSet$Named	public,static	net/minecraft/core/HolderSet$ListBacked	-	<T:Ljava/lang/Object;>Lnet/minecraft/core/HolderSet$ListBacked<TT;>;	common	outer=net/minecraft/core/HolderSet
M	net/minecraft/core/HolderSet$Named	key	()Lnet/minecraft/tags/TagKey;	public	()Lnet/minecraft/tags/TagKey<TT;>;
C	net/minecraft/core/IdMap	public,abstract,interface	java/lang/Object	java/lang/Iterable	<T:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Iterable<TT;>;	common
F	net/minecraft/core/IdMap	DEFAULT	I	public,static,final	-	const=-1
M	net/minecraft/core/IdMap	getId	(Ljava/lang/Object;)I	public,abstract	(TT;)I	params=thing
C	net/minecraft/core/NonNullList	public	java/util/AbstractList	-	<E:Ljava/lang/Object;>Ljava/util/AbstractList<TE;>;	common
C	net/minecraft/core/Position	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/core/Registry	public,abstract,interface	java/lang/Object	net/minecraft/core/IdMap,com/mojang/serialization/Keyable,net/minecraft/core/HolderLookup$RegistryLookup	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/core/IdMap<TT;>;Lcom/mojang/serialization/Keyable;Lnet/minecraft/core/HolderLookup$RegistryLookup<TT;>;	common
M	net/minecraft/core/Registry	containsKey	(Lnet/minecraft/resources/Identifier;)Z	public,abstract	-	params=key
M	net/minecraft/core/Registry	getId	(Ljava/lang/Object;)I	public,abstract	(TT;)I	params=thing	nullable=thing
M	net/minecraft/core/Registry	getKey	(Ljava/lang/Object;)Lnet/minecraft/resources/Identifier;	public,abstract	(TT;)Lnet/minecraft/resources/Identifier;	params=thing	nullable=return
M	net/minecraft/core/Registry	getTags	()Ljava/util/stream/Stream;	public,abstract	()Ljava/util/stream/Stream<Lnet/minecraft/core/HolderSet$Named<TT;>;>;
M	net/minecraft/core/Registry	getValue	(Lnet/minecraft/resources/Identifier;)Ljava/lang/Object;	public,abstract	(Lnet/minecraft/resources/Identifier;)TT;	params=key	nullable=return,key
M	net/minecraft/core/Registry	register	(Lnet/minecraft/core/Registry;Lnet/minecraft/resources/Identifier;Ljava/lang/Object;)Ljava/lang/Object;	public,static	<V:Ljava/lang/Object;T:TV;>(Lnet/minecraft/core/Registry<TV;>;Lnet/minecraft/resources/Identifier;TT;)TT;	params=registry,location,value
C	net/minecraft/core/RegistryAccess	public,abstract,interface	java/lang/Object	net/minecraft/core/HolderLookup$Provider	-	common
M	net/minecraft/core/RegistryAccess	fromRegistryOfRegistries	(Lnet/minecraft/core/Registry;)Lnet/minecraft/core/RegistryAccess$Frozen;	public,static	(Lnet/minecraft/core/Registry<+Lnet/minecraft/core/Registry<*>;>;)Lnet/minecraft/core/RegistryAccess$Frozen;	params=registries
M	net/minecraft/core/RegistryAccess	lookupOrThrow	(Lnet/minecraft/resources/ResourceKey;)Lnet/minecraft/core/Registry;	public	<E:Ljava/lang/Object;>(Lnet/minecraft/resources/ResourceKey<+Lnet/minecraft/core/Registry<+TE;>;>;)Lnet/minecraft/core/Registry<TE;>;	params=name
C	net/minecraft/core/RegistryAccess$Frozen	public,abstract,static,interface	java/lang/Object	net/minecraft/core/RegistryAccess	-	common	outer=net/minecraft/core/RegistryAccess
C	net/minecraft/core/SectionPos	public	net/minecraft/core/Vec3i	-	-	common
M	net/minecraft/core/SectionPos	minBlockX	()I	public	-
M	net/minecraft/core/SectionPos	minBlockY	()I	public	-
M	net/minecraft/core/SectionPos	minBlockZ	()I	public	-
M	net/minecraft/core/SectionPos	of	(III)Lnet/minecraft/core/SectionPos;	public,static	-	params=x,y,z
M	net/minecraft/core/SectionPos	x	()I	public	-
M	net/minecraft/core/SectionPos	z	()I	public	-
C	net/minecraft/core/TypedInstance	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/core/TypedInstance	is	(Ljava/lang/Object;)Z	public	(TT;)Z	params=rawType
M	net/minecraft/core/TypedInstance	is	(Lnet/minecraft/core/HolderSet;)Z	public	(Lnet/minecraft/core/HolderSet<TT;>;)Z	params=set
M	net/minecraft/core/TypedInstance	is	(Lnet/minecraft/tags/TagKey;)Z	public	(Lnet/minecraft/tags/TagKey<TT;>;)Z	params=tag
C	net/minecraft/core/UUIDUtil	public,final	java/lang/Object	-	-	common
M	net/minecraft/core/UUIDUtil	createOfflineProfile	(Ljava/lang/String;)Lcom/mojang/authlib/GameProfile;	public,static	-	params=playerName
C	net/minecraft/core/Vec3i	public	java/lang/Object	java/lang/Comparable	Ljava/lang/Object;Ljava/lang/Comparable<Lnet/minecraft/core/Vec3i;>;	common
F	net/minecraft/core/Vec3i	CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/core/Vec3i;>;
M	net/minecraft/core/Vec3i	closerThan	(Lnet/minecraft/core/Vec3i;D)Z	public	-	params=pos,distance
M	net/minecraft/core/Vec3i	getX	()I	public	-
M	net/minecraft/core/Vec3i	getY	()I	public	-
M	net/minecraft/core/Vec3i	getZ	()I	public	-
M	net/minecraft/core/Vec3i	toShortString	()Ljava/lang/String;	public	-
C	net/minecraft/core/component/DataComponentGetter	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/core/component/DataComponentGetter	get	(Lnet/minecraft/core/component/DataComponentType;)Ljava/lang/Object;	public,abstract	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<+TT;>;)TT;	params=type	nullable=return
M	net/minecraft/core/component/DataComponentGetter	getOrDefault	(Lnet/minecraft/core/component/DataComponentType;Ljava/lang/Object;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<+TT;>;TT;)TT;	params=type,defaultValue
C	net/minecraft/core/component/DataComponentHolder	public,abstract,interface	java/lang/Object	net/minecraft/core/component/DataComponentGetter	-	common
M	net/minecraft/core/component/DataComponentHolder	get	(Lnet/minecraft/core/component/DataComponentType;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<+TT;>;)TT;	params=type	nullable=return
M	net/minecraft/core/component/DataComponentHolder	getOrDefault	(Lnet/minecraft/core/component/DataComponentType;Ljava/lang/Object;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<+TT;>;TT;)TT;	params=type,defaultValue
M	net/minecraft/core/component/DataComponentHolder	has	(Lnet/minecraft/core/component/DataComponentType;)Z	public	(Lnet/minecraft/core/component/DataComponentType<*>;)Z	params=type
C	net/minecraft/core/component/DataComponentMap	public,abstract,interface	java/lang/Object	java/lang/Iterable,net/minecraft/core/component/DataComponentGetter	Ljava/lang/Object;Ljava/lang/Iterable<Lnet/minecraft/core/component/TypedDataComponent<*>;>;Lnet/minecraft/core/component/DataComponentGetter;	common
C	net/minecraft/core/component/DataComponentType	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/core/component/DataComponents	public	java/lang/Object	-	-	common
F	net/minecraft/core/component/DataComponents	BLOCKS_ATTACKS	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/item/component/BlocksAttacks;>;
F	net/minecraft/core/component/DataComponents	BLOCK_ENTITY_DATA	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/item/component/TypedEntityData<Lnet/minecraft/world/level/block/entity/BlockEntityType<*>;>;>;
F	net/minecraft/core/component/DataComponents	BLOCK_STATE	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/item/component/BlockItemStateProperties;>;
F	net/minecraft/core/component/DataComponents	CONSUMABLE	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/item/component/Consumable;>;
F	net/minecraft/core/component/DataComponents	MAP_ID	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/level/saveddata/maps/MapId;>;
F	net/minecraft/core/component/DataComponents	PIERCING_WEAPON	Lnet/minecraft/core/component/DataComponentType;	public,static,final	Lnet/minecraft/core/component/DataComponentType<Lnet/minecraft/world/item/component/PiercingWeapon;>;
C	net/minecraft/core/component/TypedDataComponent	public,final,record	java/lang/Record	-	<T:Ljava/lang/Object;>Ljava/lang/Record;	common	components=type,value
C	net/minecraft/core/particles/DustParticleOptions	public	net/minecraft/core/particles/ScalableParticleOptionsBase	-	-	common
M	net/minecraft/core/particles/DustParticleOptions	<init>	(IF)V	public	-	params=color,scale
C	net/minecraft/core/particles/ExplosionParticleInfo	public,final,record	java/lang/Record	-	-	common	components=particle,scaling,speed
C	net/minecraft/core/particles/ParticleLimit	public,final,record	java/lang/Record	-	-	common	components=limit
C	net/minecraft/core/particles/ParticleOptions	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/core/particles/ParticleType	public,abstract	java/lang/Object	-	<T::Lnet/minecraft/core/particles/ParticleOptions;>Ljava/lang/Object;	common
C	net/minecraft/core/particles/ParticleTypes	public	java/lang/Object	-	-	common
F	net/minecraft/core/particles/ParticleTypes	BUBBLE	Lnet/minecraft/core/particles/SimpleParticleType;	public,static,final	-
F	net/minecraft/core/particles/ParticleTypes	LARGE_SMOKE	Lnet/minecraft/core/particles/SimpleParticleType;	public,static,final	-
F	net/minecraft/core/particles/ParticleTypes	SPLASH	Lnet/minecraft/core/particles/SimpleParticleType;	public,static,final	-
C	net/minecraft/core/particles/ScalableParticleOptionsBase	public,abstract	java/lang/Object	net/minecraft/core/particles/ParticleOptions	-	common
C	net/minecraft/core/particles/SimpleParticleType	public	net/minecraft/core/particles/ParticleType	net/minecraft/core/particles/ParticleOptions	Lnet/minecraft/core/particles/ParticleType<Lnet/minecraft/core/particles/SimpleParticleType;>;Lnet/minecraft/core/particles/ParticleOptions;	common
C	net/minecraft/core/registries/BuiltInRegistries	public	java/lang/Object	-	-	common
F	net/minecraft/core/registries/BuiltInRegistries	BLOCK	Lnet/minecraft/core/DefaultedRegistry;	public,static,final	Lnet/minecraft/core/DefaultedRegistry<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/core/registries/BuiltInRegistries	ENTITY_TYPE	Lnet/minecraft/core/DefaultedRegistry;	public,static,final	Lnet/minecraft/core/DefaultedRegistry<Lnet/minecraft/world/entity/EntityType<*>;>;
F	net/minecraft/core/registries/BuiltInRegistries	FLUID	Lnet/minecraft/core/DefaultedRegistry;	public,static,final	Lnet/minecraft/core/DefaultedRegistry<Lnet/minecraft/world/level/material/Fluid;>;
F	net/minecraft/core/registries/BuiltInRegistries	ITEM	Lnet/minecraft/core/DefaultedRegistry;	public,static,final	Lnet/minecraft/core/DefaultedRegistry<Lnet/minecraft/world/item/Item;>;
F	net/minecraft/core/registries/BuiltInRegistries	REGISTRY	Lnet/minecraft/core/Registry;	public,static,final	Lnet/minecraft/core/Registry<+Lnet/minecraft/core/Registry<*>;>;
C	net/minecraft/core/registries/Registries	public	java/lang/Object	-	-	common
F	net/minecraft/core/registries/Registries	BIOME	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/core/Registry<Lnet/minecraft/world/level/biome/Biome;>;>;
F	net/minecraft/core/registries/Registries	BLOCK	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/core/Registry<Lnet/minecraft/world/level/block/Block;>;>;
F	net/minecraft/core/registries/Registries	DIMENSION	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/core/Registry<Lnet/minecraft/world/level/Level;>;>;
F	net/minecraft/core/registries/Registries	ENTITY_TYPE	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/core/Registry<Lnet/minecraft/world/entity/EntityType<*>;>;>;
F	net/minecraft/core/registries/Registries	ITEM	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/core/Registry<Lnet/minecraft/world/item/Item;>;>;
C	net/minecraft/nbt/ByteArrayTag	public,final	java/lang/Object	net/minecraft/nbt/CollectionTag	-	common
C	net/minecraft/nbt/ByteTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/CollectionTag	public,abstract,sealed,interface	java/lang/Object	net/minecraft/nbt/Tag,java/lang/Iterable	Ljava/lang/Object;Lnet/minecraft/nbt/Tag;Ljava/lang/Iterable<Lnet/minecraft/nbt/Tag;>;	common	permits=net/minecraft/nbt/ListTag,net/minecraft/nbt/ByteArrayTag,net/minecraft/nbt/IntArrayTag,net/minecraft/nbt/LongArrayTag
C	net/minecraft/nbt/CompoundTag	public,final	java/lang/Object	net/minecraft/nbt/Tag	-	common
F	net/minecraft/nbt/CompoundTag	CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/nbt/CompoundTag;>;
M	net/minecraft/nbt/CompoundTag	<init>	()V	public	-
M	net/minecraft/nbt/CompoundTag	copy	()Lnet/minecraft/nbt/CompoundTag;	public	-
M	net/minecraft/nbt/CompoundTag	get	(Ljava/lang/String;)Lnet/minecraft/nbt/Tag;	public	-	params=name	nullable=return
M	net/minecraft/nbt/CompoundTag	getByteOr	(Ljava/lang/String;B)B	public	-	params=name,defaultValue
M	net/minecraft/nbt/CompoundTag	getCompoundOrEmpty	(Ljava/lang/String;)Lnet/minecraft/nbt/CompoundTag;	public	-	params=name
M	net/minecraft/nbt/CompoundTag	getIntOr	(Ljava/lang/String;I)I	public	-	params=name,defaultValue
M	net/minecraft/nbt/CompoundTag	getListOrEmpty	(Ljava/lang/String;)Lnet/minecraft/nbt/ListTag;	public	-	params=name
M	net/minecraft/nbt/CompoundTag	getStringOr	(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;	public	-	params=name,defaultValue
M	net/minecraft/nbt/CompoundTag	isEmpty	()Z	public	-
M	net/minecraft/nbt/CompoundTag	keySet	()Ljava/util/Set;	public	()Ljava/util/Set<Ljava/lang/String;>;
M	net/minecraft/nbt/CompoundTag	merge	(Lnet/minecraft/nbt/CompoundTag;)Lnet/minecraft/nbt/CompoundTag;	public	-	params=other
M	net/minecraft/nbt/CompoundTag	put	(Ljava/lang/String;Lnet/minecraft/nbt/Tag;)Lnet/minecraft/nbt/Tag;	public	-	params=name,tag	nullable=return
M	net/minecraft/nbt/CompoundTag	putByte	(Ljava/lang/String;B)V	public	-	params=name,value
M	net/minecraft/nbt/CompoundTag	putString	(Ljava/lang/String;Ljava/lang/String;)V	public	-	params=name,value
M	net/minecraft/nbt/CompoundTag	read	(Ljava/lang/String;Lcom/mojang/serialization/Codec;)Ljava/util/Optional;	public	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/serialization/Codec<TT;>;)Ljava/util/Optional<TT;>;	params=name,codec
M	net/minecraft/nbt/CompoundTag	remove	(Ljava/lang/String;)Lnet/minecraft/nbt/Tag;	public	-	params=name	nullable=return
M	net/minecraft/nbt/CompoundTag	store	(Ljava/lang/String;Lcom/mojang/serialization/Codec;Lcom/mojang/serialization/DynamicOps;Ljava/lang/Object;)V	public	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/serialization/Codec<TT;>;Lcom/mojang/serialization/DynamicOps<Lnet/minecraft/nbt/Tag;>;TT;)V	params=name,codec,ops,value
M	net/minecraft/nbt/CompoundTag	store	(Ljava/lang/String;Lcom/mojang/serialization/Codec;Ljava/lang/Object;)V	public	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/serialization/Codec<TT;>;TT;)V	params=name,codec,value
M	net/minecraft/nbt/CompoundTag	toString	()Ljava/lang/String;	public	-
C	net/minecraft/nbt/DoubleTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/EndTag	public,final	java/lang/Object	net/minecraft/nbt/Tag	-	common
C	net/minecraft/nbt/FloatTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/IntArrayTag	public,final	java/lang/Object	net/minecraft/nbt/CollectionTag	-	common
C	net/minecraft/nbt/IntTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/ListTag	public,final	java/util/AbstractList	net/minecraft/nbt/CollectionTag	Ljava/util/AbstractList<Lnet/minecraft/nbt/Tag;>;Lnet/minecraft/nbt/CollectionTag;	common
M	net/minecraft/nbt/ListTag	<init>	()V	public	-
M	net/minecraft/nbt/ListTag	getCompound	(I)Ljava/util/Optional;	public	(I)Ljava/util/Optional<Lnet/minecraft/nbt/CompoundTag;>;	params=index
C	net/minecraft/nbt/LongArrayTag	public,final	java/lang/Object	net/minecraft/nbt/CollectionTag	-	common
C	net/minecraft/nbt/LongTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/NbtAccounter	public	java/lang/Object	-	-	common
M	net/minecraft/nbt/NbtAccounter	create	(J)Lnet/minecraft/nbt/NbtAccounter;	public,static	-	params=quota
C	net/minecraft/nbt/NbtIo	public	java/lang/Object	-	-	common
M	net/minecraft/nbt/NbtIo	read	(Ljava/io/DataInput;Lnet/minecraft/nbt/NbtAccounter;)Lnet/minecraft/nbt/CompoundTag;	public,static	-	throws=java/io/IOException	params=input,accounter
M	net/minecraft/nbt/NbtIo	write	(Lnet/minecraft/nbt/CompoundTag;Ljava/io/DataOutput;)V	public,static	-	throws=java/io/IOException	params=tag,output
C	net/minecraft/nbt/NbtOps	public	java/lang/Object	com/mojang/serialization/DynamicOps	Ljava/lang/Object;Lcom/mojang/serialization/DynamicOps<Lnet/minecraft/nbt/Tag;>;	common
F	net/minecraft/nbt/NbtOps	INSTANCE	Lnet/minecraft/nbt/NbtOps;	public,static,final	-
C	net/minecraft/nbt/NbtUtils	public,final	java/lang/Object	-	-	common
M	net/minecraft/nbt/NbtUtils	addCurrentDataVersion	(Lnet/minecraft/nbt/CompoundTag;)Lnet/minecraft/nbt/CompoundTag;	public,static	-	params=tag
M	net/minecraft/nbt/NbtUtils	readBlockState	(Lnet/minecraft/core/HolderGetter;Lnet/minecraft/nbt/CompoundTag;)Lnet/minecraft/world/level/block/state/BlockState;	public,static	(Lnet/minecraft/core/HolderGetter<Lnet/minecraft/world/level/block/Block;>;Lnet/minecraft/nbt/CompoundTag;)Lnet/minecraft/world/level/block/state/BlockState;	params=blocks,tag
C	net/minecraft/nbt/NumericTag	public,abstract,sealed,interface	java/lang/Object	net/minecraft/nbt/PrimitiveTag	-	common	permits=net/minecraft/nbt/ByteTag,net/minecraft/nbt/ShortTag,net/minecraft/nbt/IntTag,net/minecraft/nbt/LongTag,net/minecraft/nbt/FloatTag,net/minecraft/nbt/DoubleTag
C	net/minecraft/nbt/PrimitiveTag	public,abstract,sealed,interface	java/lang/Object	net/minecraft/nbt/Tag	-	common	permits=net/minecraft/nbt/NumericTag,net/minecraft/nbt/StringTag
C	net/minecraft/nbt/ShortTag	public,final,record	java/lang/Record	net/minecraft/nbt/NumericTag	-	common	components=value
C	net/minecraft/nbt/StringTag	public,final,record	java/lang/Record	net/minecraft/nbt/PrimitiveTag	-	common	components=value
C	net/minecraft/nbt/Tag	public,abstract,sealed,interface	java/lang/Object	-	-	common	permits=net/minecraft/nbt/CompoundTag,net/minecraft/nbt/CollectionTag,net/minecraft/nbt/PrimitiveTag,net/minecraft/nbt/EndTag
M	net/minecraft/nbt/Tag	toString	()Ljava/lang/String;	public,abstract	-
C	net/minecraft/network/ClientboundPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
C	net/minecraft/network/Connection	public	io/netty/channel/SimpleChannelInboundHandler	-	Lio/netty/channel/SimpleChannelInboundHandler<Lnet/minecraft/network/protocol/Packet<*>;>;	common
M	net/minecraft/network/Connection	disconnect	(Lnet/minecraft/network/chat/Component;)V	public	-	params=reason
C	net/minecraft/network/FriendlyByteBuf	public	io/netty/buffer/ByteBuf	-	-	common
M	net/minecraft/network/FriendlyByteBuf	readBytes	([B)Lnet/minecraft/network/FriendlyByteBuf;	public	-	params=dst
M	net/minecraft/network/FriendlyByteBuf	readableBytes	()I	public	-
M	net/minecraft/network/FriendlyByteBuf	writeBytes	([B)Lnet/minecraft/network/FriendlyByteBuf;	public	-	params=src
C	net/minecraft/network/PacketListener	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/network/ProtocolInfo	public,abstract,interface	java/lang/Object	-	<T::Lnet/minecraft/network/PacketListener;>Ljava/lang/Object;	common
M	net/minecraft/network/ProtocolInfo	codec	()Lnet/minecraft/network/codec/StreamCodec;	public,abstract	()Lnet/minecraft/network/codec/StreamCodec<Lio/netty/buffer/ByteBuf;Lnet/minecraft/network/protocol/Packet<-TT;>;>;
C	net/minecraft/network/ProtocolInfo$DetailsProvider	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/network/ProtocolInfo
C	net/minecraft/network/RegistryFriendlyByteBuf	public	net/minecraft/network/FriendlyByteBuf	-	-	common
M	net/minecraft/network/RegistryFriendlyByteBuf	decorator	(Lnet/minecraft/core/RegistryAccess;)Ljava/util/function/Function;	public,static	(Lnet/minecraft/core/RegistryAccess;)Ljava/util/function/Function<Lio/netty/buffer/ByteBuf;Lnet/minecraft/network/RegistryFriendlyByteBuf;>;	params=registryAccess
C	net/minecraft/network/ServerboundPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
C	net/minecraft/network/TickablePacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
C	net/minecraft/network/chat/Component	public,abstract,interface	java/lang/Object	com/mojang/brigadier/Message,net/minecraft/network/chat/FormattedText	-	common
M	net/minecraft/network/chat/Component	empty	()Lnet/minecraft/network/chat/MutableComponent;	public,static	-
M	net/minecraft/network/chat/Component	getContents	()Lnet/minecraft/network/chat/ComponentContents;	public,abstract	-
M	net/minecraft/network/chat/Component	getString	()Ljava/lang/String;	public	-
M	net/minecraft/network/chat/Component	getStyle	()Lnet/minecraft/network/chat/Style;	public,abstract	-
M	net/minecraft/network/chat/Component	literal	(Ljava/lang/String;)Lnet/minecraft/network/chat/MutableComponent;	public,static	-	params=text
M	net/minecraft/network/chat/Component	translatable	(Ljava/lang/String;)Lnet/minecraft/network/chat/MutableComponent;	public,static	-	params=key
M	net/minecraft/network/chat/Component	translatable	(Ljava/lang/String;[Ljava/lang/Object;)Lnet/minecraft/network/chat/MutableComponent;	public,static,varargs	-	params=key,args
M	net/minecraft/network/chat/Component	translatableWithFallback	(Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)Lnet/minecraft/network/chat/MutableComponent;	public,static,varargs	-	params=key,fallback,args	nullable=fallback
C	net/minecraft/network/chat/ComponentContents	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/network/chat/FormattedText	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/network/chat/FormattedText	getString	()Ljava/lang/String;	public	-
C	net/minecraft/network/chat/MutableComponent	public,final	java/lang/Object	net/minecraft/network/chat/Component	-	common
M	net/minecraft/network/chat/MutableComponent	setStyle	(Lnet/minecraft/network/chat/Style;)Lnet/minecraft/network/chat/MutableComponent;	public	-	params=style
C	net/minecraft/network/chat/Style	public,final	java/lang/Object	-	-	common
C	net/minecraft/network/chat/contents/PlainTextContents	public,abstract,interface	java/lang/Object	net/minecraft/network/chat/ComponentContents	-	common
C	net/minecraft/network/codec/StreamCodec	public,abstract,interface	java/lang/Object	net/minecraft/network/codec/StreamEncoder,net/minecraft/network/codec/StreamDecoder	<B:Ljava/lang/Object;V:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/network/codec/StreamEncoder<TB;TV;>;Lnet/minecraft/network/codec/StreamDecoder<TB;TV;>;	common
M	net/minecraft/network/codec/StreamCodec	of	(Lnet/minecraft/network/codec/StreamEncoder;Lnet/minecraft/network/codec/StreamDecoder;)Lnet/minecraft/network/codec/StreamCodec;	public,static	<B:Ljava/lang/Object;V:Ljava/lang/Object;>(Lnet/minecraft/network/codec/StreamEncoder<TB;TV;>;Lnet/minecraft/network/codec/StreamDecoder<TB;TV;>;)Lnet/minecraft/network/codec/StreamCodec<TB;TV;>;	params=encoder,decoder
C	net/minecraft/network/codec/StreamDecoder	public,abstract,interface	java/lang/Object	-	<I:Ljava/lang/Object;T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/network/codec/StreamDecoder	decode	(Ljava/lang/Object;)Ljava/lang/Object;	public,abstract	(TI;)TT;	params=input
C	net/minecraft/network/codec/StreamEncoder	public,abstract,interface	java/lang/Object	-	<O:Ljava/lang/Object;T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/network/codec/StreamEncoder	encode	(Ljava/lang/Object;Ljava/lang/Object;)V	public,abstract	(TO;TT;)V	params=output,value
C	net/minecraft/network/protocol/Packet	public,abstract,interface	java/lang/Object	-	<T::Lnet/minecraft/network/PacketListener;>Ljava/lang/Object;	common
C	net/minecraft/network/protocol/SimpleUnboundProtocol	public,abstract,interface	java/lang/Object	net/minecraft/network/ProtocolInfo$DetailsProvider	<T::Lnet/minecraft/network/PacketListener;B:Lio/netty/buffer/ByteBuf;>Ljava/lang/Object;Lnet/minecraft/network/ProtocolInfo$DetailsProvider;	common
M	net/minecraft/network/protocol/SimpleUnboundProtocol	bind	(Ljava/util/function/Function;)Lnet/minecraft/network/ProtocolInfo;	public,abstract	(Ljava/util/function/Function<Lio/netty/buffer/ByteBuf;TB;>;)Lnet/minecraft/network/ProtocolInfo<TT;>;	params=contextWrapper
C	net/minecraft/network/protocol/common/ClientCommonPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/protocol/cookie/ClientCookiePacketListener	-	common
C	net/minecraft/network/protocol/common/ServerCommonPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/protocol/cookie/ServerCookiePacketListener	-	common
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/network/protocol/common/custom/CustomPacketPayload	type	()Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;	public,abstract	()Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<+Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>;
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload$Type	public,static,final,record	java/lang/Record	-	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Record;	common	outer=net/minecraft/network/protocol/common/custom/CustomPacketPayload	components=id
M	net/minecraft/network/protocol/common/custom/CustomPacketPayload$Type	<init>	(Lnet/minecraft/resources/Identifier;)V	public	-	params=id
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload$TypeAndCodec	public,static,final,record	java/lang/Record	-	<B:Lnet/minecraft/network/FriendlyByteBuf;T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Record;	common	outer=net/minecraft/network/protocol/common/custom/CustomPacketPayload	components=type,codec
C	net/minecraft/network/protocol/cookie/ClientCookiePacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/ClientboundPacketListener	-	common
C	net/minecraft/network/protocol/cookie/ServerCookiePacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/protocol/game/ServerPacketListener	-	common
C	net/minecraft/network/protocol/game/ClientGamePacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/protocol/common/ClientCommonPacketListener,net/minecraft/network/protocol/ping/ClientPongPacketListener	-	common
C	net/minecraft/network/protocol/game/ClientboundMoveVehiclePacket	public,final,record	java/lang/Record	net/minecraft/network/protocol/Packet	Ljava/lang/Record;Lnet/minecraft/network/protocol/Packet<Lnet/minecraft/network/protocol/game/ClientGamePacketListener;>;	common	components=position,yRot,xRot
M	net/minecraft/network/protocol/game/ClientboundMoveVehiclePacket	fromEntity	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/network/protocol/game/ClientboundMoveVehiclePacket;	public,static	-	params=entity
C	net/minecraft/network/protocol/game/GameProtocols	public	java/lang/Object	-	-	common
F	net/minecraft/network/protocol/game/GameProtocols	CLIENTBOUND_TEMPLATE	Lnet/minecraft/network/protocol/SimpleUnboundProtocol;	public,static,final	Lnet/minecraft/network/protocol/SimpleUnboundProtocol<Lnet/minecraft/network/protocol/game/ClientGamePacketListener;Lnet/minecraft/network/RegistryFriendlyByteBuf;>;
C	net/minecraft/network/protocol/game/GameProtocols$Context	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/network/protocol/game/GameProtocols
C	net/minecraft/network/protocol/game/ServerGamePacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/protocol/common/ServerCommonPacketListener,net/minecraft/network/protocol/ping/ServerPingPacketListener	-	common
C	net/minecraft/network/protocol/game/ServerPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/ServerboundPacketListener	-	common
C	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	public,abstract	java/lang/Object	net/minecraft/network/protocol/Packet	Ljava/lang/Object;Lnet/minecraft/network/protocol/Packet<Lnet/minecraft/network/protocol/game/ServerGamePacketListener;>;	common
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	getX	(D)D	public	-	params=fallback
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	getXRot	(F)F	public	-	params=fallback
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	getY	(D)D	public	-	params=fallback
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	getYRot	(F)F	public	-	params=fallback
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	getZ	(D)D	public	-	params=fallback
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	hasPosition	()Z	public	-
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	horizontalCollision	()Z	public	-
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	isOnGround	()Z	public	-
C	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket$PosRot	public,static	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket	-	-	common	outer=net/minecraft/network/protocol/game/ServerboundMovePlayerPacket
M	net/minecraft/network/protocol/game/ServerboundMovePlayerPacket$PosRot	<init>	(Lnet/minecraft/world/phys/Vec3;FFZZ)V	public	-	params=pos,yRot,xRot,onGround,horizontalCollision
C	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	public,final,record	java/lang/Record	net/minecraft/network/protocol/Packet	Ljava/lang/Record;Lnet/minecraft/network/protocol/Packet<Lnet/minecraft/network/protocol/game/ServerGamePacketListener;>;	common	components=position,yRot,xRot,onGround
M	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	<init>	(Lnet/minecraft/world/phys/Vec3;FFZ)V	public	-	params=position,yRot,xRot,onGround
M	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	onGround	()Z	public	-
M	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	position	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	xRot	()F	public	-
M	net/minecraft/network/protocol/game/ServerboundMoveVehiclePacket	yRot	()F	public	-
C	net/minecraft/network/protocol/ping/ClientPongPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
C	net/minecraft/network/protocol/ping/ServerPingPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
C	net/minecraft/network/syncher/SyncedDataHolder	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/network/syncher/SynchedEntityData	public	java/lang/Object	-	-	common
C	net/minecraft/network/syncher/SynchedEntityData$Builder	public,static	java/lang/Object	-	-	common	outer=net/minecraft/network/syncher/SynchedEntityData
C	net/minecraft/resources/DelegatingOps	public,abstract	java/lang/Object	com/mojang/serialization/DynamicOps	<T:Ljava/lang/Object;>Ljava/lang/Object;Lcom/mojang/serialization/DynamicOps<TT;>;	common
C	net/minecraft/resources/Identifier	public,final	java/lang/Object	java/lang/Comparable	Ljava/lang/Object;Ljava/lang/Comparable<Lnet/minecraft/resources/Identifier;>;	common
M	net/minecraft/resources/Identifier	fromNamespaceAndPath	(Ljava/lang/String;Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	-	params=namespace,path
M	net/minecraft/resources/Identifier	getNamespace	()Ljava/lang/String;	public	-
M	net/minecraft/resources/Identifier	getPath	()Ljava/lang/String;	public	-
M	net/minecraft/resources/Identifier	parse	(Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	-	params=identifier
M	net/minecraft/resources/Identifier	toString	()Ljava/lang/String;	public	-
M	net/minecraft/resources/Identifier	tryParse	(Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	-	params=identifier	nullable=return
M	net/minecraft/resources/Identifier	withDefaultNamespace	(Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	-	params=path
C	net/minecraft/resources/RegistryOps	public	net/minecraft/resources/DelegatingOps	-	<T:Ljava/lang/Object;>Lnet/minecraft/resources/DelegatingOps<TT;>;	common
C	net/minecraft/resources/ResourceKey	public	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/resources/ResourceKey	create	(Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/resources/Identifier;)Lnet/minecraft/resources/ResourceKey;	public,static	<T:Ljava/lang/Object;>(Lnet/minecraft/resources/ResourceKey<+Lnet/minecraft/core/Registry<TT;>;>;Lnet/minecraft/resources/Identifier;)Lnet/minecraft/resources/ResourceKey<TT;>;	params=registryName,location
M	net/minecraft/resources/ResourceKey	identifier	()Lnet/minecraft/resources/Identifier;	public	-
C	net/minecraft/server/MinecraftServer	public,abstract	net/minecraft/util/thread/ReentrantBlockableEventLoop	net/minecraft/commands/CommandSource,net/minecraft/server/ServerInfo,net/minecraft/world/level/chunk/storage/ChunkIOErrorReporter	Lnet/minecraft/util/thread/ReentrantBlockableEventLoop<Lnet/minecraft/server/TickTask;>;Lnet/minecraft/commands/CommandSource;Lnet/minecraft/server/ServerInfo;Lnet/minecraft/world/level/chunk/storage/ChunkIOErrorReporter;	common
M	net/minecraft/server/MinecraftServer	createCommandSourceStack	()Lnet/minecraft/commands/CommandSourceStack;	public	-
M	net/minecraft/server/MinecraftServer	getAdvancements	()Lnet/minecraft/server/ServerAdvancementManager;	public	-
M	net/minecraft/server/MinecraftServer	getAllLevels	()Ljava/lang/Iterable;	public	()Ljava/lang/Iterable<Lnet/minecraft/server/level/ServerLevel;>;
M	net/minecraft/server/MinecraftServer	getFixerUpper	()Lcom/mojang/datafixers/DataFixer;	public	-
M	net/minecraft/server/MinecraftServer	getLevel	(Lnet/minecraft/resources/ResourceKey;)Lnet/minecraft/server/level/ServerLevel;	public	(Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;)Lnet/minecraft/server/level/ServerLevel;	params=dimension	nullable=return
M	net/minecraft/server/MinecraftServer	getPlayerList	()Lnet/minecraft/server/players/PlayerList;	public	-
M	net/minecraft/server/MinecraftServer	getResourceManager	()Lnet/minecraft/server/packs/resources/ResourceManager;	public	-
M	net/minecraft/server/MinecraftServer	getWorldData	()Lnet/minecraft/world/level/storage/WorldData;	public	-
M	net/minecraft/server/MinecraftServer	getWorldPath	(Lnet/minecraft/world/level/storage/LevelResource;)Ljava/nio/file/Path;	public	-	params=resource
M	net/minecraft/server/MinecraftServer	overworld	()Lnet/minecraft/server/level/ServerLevel;	public,final	-
M	net/minecraft/server/MinecraftServer	services	()Lnet/minecraft/server/Services;	public	-
C	net/minecraft/server/PlayerAdvancements	public	java/lang/Object	-	-	common
M	net/minecraft/server/PlayerAdvancements	award	(Lnet/minecraft/advancements/AdvancementHolder;Ljava/lang/String;)Z	public	-	params=holder,criterion
C	net/minecraft/server/ServerAdvancementManager	public	net/minecraft/server/packs/resources/SimpleJsonResourceReloadListener	-	Lnet/minecraft/server/packs/resources/SimpleJsonResourceReloadListener<Lnet/minecraft/advancements/Advancement;>;	common
M	net/minecraft/server/ServerAdvancementManager	get	(Lnet/minecraft/resources/Identifier;)Lnet/minecraft/advancements/AdvancementHolder;	public	-	params=id	nullable=return
C	net/minecraft/server/ServerInfo	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/server/Services	public,final,record	java/lang/Record	-	-	common	components=sessionService,servicesKeySet,profileRepository,nameToIdCache,profileResolver
M	net/minecraft/server/Services	nameToIdCache	()Lnet/minecraft/server/players/UserNameToIdResolver;	public	-
C	net/minecraft/server/TickTask	public	java/lang/Object	java/lang/Runnable	-	common
C	net/minecraft/server/level/ChunkHolder	public	net/minecraft/server/level/GenerationChunkHolder	-	-	common
C	net/minecraft/server/level/ChunkHolder$PlayerProvider	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/server/level/ChunkHolder
C	net/minecraft/server/level/ChunkMap	public	net/minecraft/world/level/chunk/storage/SimpleRegionStorage	net/minecraft/server/level/ChunkHolder$PlayerProvider,net/minecraft/server/level/GeneratingChunkMap	-	common
C	net/minecraft/server/level/ChunkTrackingView	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/server/level/ChunkTrackingView$Positioned	public,static,final,record	java/lang/Record	net/minecraft/server/level/ChunkTrackingView	-	common	outer=net/minecraft/server/level/ChunkTrackingView	components=center,viewDistance
M	net/minecraft/server/level/ChunkTrackingView$Positioned	viewDistance	()I	public	-
C	net/minecraft/server/level/GeneratingChunkMap	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/server/level/GenerationChunkHolder	public,abstract	java/lang/Object	-	-	common
C	net/minecraft/server/level/ServerChunkCache	public	net/minecraft/world/level/chunk/ChunkSource	-	-	common
F	net/minecraft/server/level/ServerChunkCache	chunkMap	Lnet/minecraft/server/level/ChunkMap;	public,final	-
M	net/minecraft/server/level/ServerChunkCache	addTicketWithRadius	(Lnet/minecraft/server/level/TicketType;Lnet/minecraft/world/level/ChunkPos;I)V	public	-	params=type,pos,radius
M	net/minecraft/server/level/ServerChunkCache	blockChanged	(Lnet/minecraft/core/BlockPos;)V	public	-	params=pos
M	net/minecraft/server/level/ServerChunkCache	getChunkNow	(II)Lnet/minecraft/world/level/chunk/LevelChunk;	public	-	params=x,z	nullable=return
M	net/minecraft/server/level/ServerChunkCache	getLightEngine	()Lnet/minecraft/server/level/ThreadedLevelLightEngine;	public	-
M	net/minecraft/server/level/ServerChunkCache	move	(Lnet/minecraft/server/level/ServerPlayer;)V	public	-	params=player
M	net/minecraft/server/level/ServerChunkCache	pollTask	()Z	public	-
M	net/minecraft/server/level/ServerChunkCache	removeTicketWithRadius	(Lnet/minecraft/server/level/TicketType;Lnet/minecraft/world/level/ChunkPos;I)V	public	-	params=type,pos,radius
C	net/minecraft/server/level/ServerEntity	public	java/lang/Object	-	-	common
M	net/minecraft/server/level/ServerEntity	addPairing	(Lnet/minecraft/server/level/ServerPlayer;)V	public	-	params=player
C	net/minecraft/server/level/ServerEntityGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/EntityGetter	-	common
C	net/minecraft/server/level/ServerLevel	public	net/minecraft/world/level/Level	net/minecraft/world/level/WorldGenLevel,net/minecraft/server/level/ServerEntityGetter	-	common
M	net/minecraft/server/level/ServerLevel	<init>	(Lnet/minecraft/server/MinecraftServer;Ljava/util/concurrent/Executor;Lnet/minecraft/world/level/storage/LevelStorageSource$LevelStorageAccess;Lnet/minecraft/world/level/storage/ServerLevelData;Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/world/level/dimension/LevelStem;ZJLjava/util/List;Z)V	public	(Lnet/minecraft/server/MinecraftServer;Ljava/util/concurrent/Executor;Lnet/minecraft/world/level/storage/LevelStorageSource$LevelStorageAccess;Lnet/minecraft/world/level/storage/ServerLevelData;Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;Lnet/minecraft/world/level/dimension/LevelStem;ZJLjava/util/List<Lnet/minecraft/world/level/CustomSpawner;>;Z)V	params=server,executor,levelStorage,levelData,dimension,levelStem,isDebug,biomeZoomSeed,customSpawners,tickTime
M	net/minecraft/server/level/ServerLevel	addDuringTeleport	(Lnet/minecraft/world/entity/Entity;)V	public	-	params=entity
M	net/minecraft/server/level/ServerLevel	addFreshEntity	(Lnet/minecraft/world/entity/Entity;)Z	public	-	params=entity
M	net/minecraft/server/level/ServerLevel	addWithUUID	(Lnet/minecraft/world/entity/Entity;)Z	public	-	params=entity
M	net/minecraft/server/level/ServerLevel	areEntitiesActuallyLoadedAndTicking	(Lnet/minecraft/world/level/ChunkPos;)Z	public	-	params=pos
M	net/minecraft/server/level/ServerLevel	areEntitiesLoaded	(J)Z	public	-	params=chunkKey
M	net/minecraft/server/level/ServerLevel	blockEvent	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;II)V	public	-	params=pos,block,b0,b1
M	net/minecraft/server/level/ServerLevel	canSleepThroughNights	()Z	public	-
M	net/minecraft/server/level/ServerLevel	canSpreadFireAround	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/server/level/ServerLevel	clearBlockEvents	(Lnet/minecraft/world/level/levelgen/structure/BoundingBox;)V	public	-	params=bb
M	net/minecraft/server/level/ServerLevel	close	()V	public	-	throws=java/io/IOException
M	net/minecraft/server/level/ServerLevel	enabledFeatures	()Lnet/minecraft/world/flag/FeatureFlagSet;	public	-
M	net/minecraft/server/level/ServerLevel	environmentAttributes	()Lnet/minecraft/world/attribute/EnvironmentAttributeReader;	public,bridge,synthetic	-
M	net/minecraft/server/level/ServerLevel	environmentAttributes	()Lnet/minecraft/world/attribute/EnvironmentAttributeSystem;	public	-
M	net/minecraft/server/level/ServerLevel	explode	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/damagesource/DamageSource;Lnet/minecraft/world/level/ExplosionDamageCalculator;DDDFZLnet/minecraft/world/level/Level$ExplosionInteraction;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/util/random/WeightedList;Lnet/minecraft/core/Holder;)V	public	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/damagesource/DamageSource;Lnet/minecraft/world/level/ExplosionDamageCalculator;DDDFZLnet/minecraft/world/level/Level$ExplosionInteraction;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/util/random/WeightedList<Lnet/minecraft/core/particles/ExplosionParticleInfo;>;Lnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;)V	params=source,damageSource,damageCalculator,x,y,z,r,fire,interactionType,smallExplosionParticles,largeExplosionParticles,blockParticles,explosionSound	nullable=source,damageSource,damageCalculator
M	net/minecraft/server/level/ServerLevel	findNearestMapStructure	(Lnet/minecraft/tags/TagKey;Lnet/minecraft/core/BlockPos;IZ)Lnet/minecraft/core/BlockPos;	public	(Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/levelgen/structure/Structure;>;Lnet/minecraft/core/BlockPos;IZ)Lnet/minecraft/core/BlockPos;	params=structureTag,origin,maxSearchRadius,createReference	nullable=return
M	net/minecraft/server/level/ServerLevel	getBlockTicks	()Lnet/minecraft/world/ticks/LevelTicks;	public	()Lnet/minecraft/world/ticks/LevelTicks<Lnet/minecraft/world/level/block/Block;>;
M	net/minecraft/server/level/ServerLevel	getChunkSource	()Lnet/minecraft/server/level/ServerChunkCache;	public	-
M	net/minecraft/server/level/ServerLevel	getEntities	(Lnet/minecraft/world/level/entity/EntityTypeTest;Ljava/util/function/Predicate;Ljava/util/List;)V	public	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Ljava/util/function/Predicate<-TT;>;Ljava/util/List<-TT;>;)V	params=type,selector,result
M	net/minecraft/server/level/ServerLevel	getEntity	(I)Lnet/minecraft/world/entity/Entity;	public	-	params=id	nullable=return
M	net/minecraft/server/level/ServerLevel	getFluidTicks	()Lnet/minecraft/world/ticks/LevelTicks;	public	()Lnet/minecraft/world/ticks/LevelTicks<Lnet/minecraft/world/level/material/Fluid;>;
M	net/minecraft/server/level/ServerLevel	getGameRules	()Lnet/minecraft/world/level/gamerules/GameRules;	public	-
M	net/minecraft/server/level/ServerLevel	getServer	()Lnet/minecraft/server/MinecraftServer;	public	-
M	net/minecraft/server/level/ServerLevel	getWorldBorder	()Lnet/minecraft/world/level/border/WorldBorder;	public	-
M	net/minecraft/server/level/ServerLevel	globalLevelEvent	(ILnet/minecraft/core/BlockPos;I)V	public	-	params=type,pos,data
M	net/minecraft/server/level/ServerLevel	isPositionEntityTicking	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/server/level/ServerLevel	isPvpAllowed	()Z	public	-
M	net/minecraft/server/level/ServerLevel	levelEvent	(Lnet/minecraft/world/entity/Entity;ILnet/minecraft/core/BlockPos;I)V	public	-	params=source,type,pos,data	nullable=source
M	net/minecraft/server/level/ServerLevel	mayInteract	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/BlockPos;)Z	public	-	params=entity,pos
M	net/minecraft/server/level/ServerLevel	noSave	()Z	public	-
M	net/minecraft/server/level/ServerLevel	playSeededSound	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/core/Holder;Lnet/minecraft/sounds/SoundSource;FFJ)V	public	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;Lnet/minecraft/sounds/SoundSource;FFJ)V	params=except,x,y,z,sound,source,volume,pitch,seed	nullable=except
M	net/minecraft/server/level/ServerLevel	playSeededSound	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/Holder;Lnet/minecraft/sounds/SoundSource;FFJ)V	public	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;Lnet/minecraft/sounds/SoundSource;FFJ)V	params=except,sourceEntity,sound,source,volume,pitch,seed	nullable=except
M	net/minecraft/server/level/ServerLevel	players	()Ljava/util/List;	public	()Ljava/util/List<Lnet/minecraft/server/level/ServerPlayer;>;
M	net/minecraft/server/level/ServerLevel	sendBlockUpdated	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/state/BlockState;I)V	public	-	params=pos,old,current,updateFlags
M	net/minecraft/server/level/ServerLevel	sendParticles	(Lnet/minecraft/core/particles/ParticleOptions;ZZDDDIDDDD)I	public	<T::Lnet/minecraft/core/particles/ParticleOptions;>(TT;ZZDDDIDDDD)I	params=particle,overrideLimiter,alwaysShow,x,y,z,count,xDist,yDist,zDist,speed
M	net/minecraft/server/level/ServerLevel	sendParticles	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/core/particles/ParticleOptions;ZZDDDIDDDD)Z	public	<T::Lnet/minecraft/core/particles/ParticleOptions;>(Lnet/minecraft/server/level/ServerPlayer;TT;ZZDDDIDDDD)Z	params=player,particle,overrideLimiter,alwaysShow,x,y,z,count,xDist,yDist,zDist,speed
M	net/minecraft/server/level/ServerLevel	setDragonFight	(Lnet/minecraft/world/level/dimension/end/EnderDragonFight;)V	public,deprecated	-	params=fight	nullable=fight
M	net/minecraft/server/level/ServerLevel	setMapData	(Lnet/minecraft/world/level/saveddata/maps/MapId;Lnet/minecraft/world/level/saveddata/maps/MapItemSavedData;)V	public	-	params=id,data
M	net/minecraft/server/level/ServerLevel	shouldTickBlocksAt	(J)Z	public	-	params=chunkPos
M	net/minecraft/server/level/ServerLevel	tick	(Ljava/util/function/BooleanSupplier;)V	public	-	params=haveTime
M	net/minecraft/server/level/ServerLevel	tickChunk	(Lnet/minecraft/world/level/chunk/LevelChunk;I)V	public	-	params=chunk,tickSpeed
M	net/minecraft/server/level/ServerLevel	tickPrecipitation	(Lnet/minecraft/core/BlockPos;)V	public	-	params=pos
M	net/minecraft/server/level/ServerLevel	tickRateManager	()Lnet/minecraft/world/TickRateManager;	public	-
M	net/minecraft/server/level/ServerLevel	updateNeighborsAt	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;)V	public	-	params=pos,sourceBlock
M	net/minecraft/server/level/ServerLevel	updateNeighboursOnBlockSet	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;)V	public	-	params=pos,oldState
M	net/minecraft/server/level/ServerLevel	updatePOIOnBlockStateChange	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/state/BlockState;)V	public	-	params=pos,oldState,newState
M	net/minecraft/server/level/ServerLevel	updateSleepingPlayerList	()V	public	-
C	net/minecraft/server/level/ServerPlayer	public	net/minecraft/world/entity/player/Player	-	-	common
F	net/minecraft/server/level/ServerPlayer	connection	Lnet/minecraft/server/network/ServerGamePacketListenerImpl;	public	-
F	net/minecraft/server/level/ServerPlayer	gameMode	Lnet/minecraft/server/level/ServerPlayerGameMode;	public,final	-
M	net/minecraft/server/level/ServerPlayer	closeContainer	()V	public	-
M	net/minecraft/server/level/ServerPlayer	findRespawnPositionAndUseSpawnBlock	(ZLnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;)Lnet/minecraft/world/level/portal/TeleportTransition;	public	-	params=consumeSpawnBlock,postTeleportTransition
M	net/minecraft/server/level/ServerPlayer	forceSetRotation	(FZFZ)V	public	-	params=yRot,relativeY,xRot,relativeX
M	net/minecraft/server/level/ServerPlayer	getAdvancements	()Lnet/minecraft/server/PlayerAdvancements;	public	-
M	net/minecraft/server/level/ServerPlayer	getChunkTrackingView	()Lnet/minecraft/server/level/ChunkTrackingView;	public	-
M	net/minecraft/server/level/ServerPlayer	getKnownMovement	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/server/level/ServerPlayer	getLastClientInput	()Lnet/minecraft/world/entity/player/Input;	public	-
M	net/minecraft/server/level/ServerPlayer	getRespawnConfig	()Lnet/minecraft/server/level/ServerPlayer$RespawnConfig;	public	-	nullable=return
M	net/minecraft/server/level/ServerPlayer	getTextFilter	()Lnet/minecraft/server/network/TextFilter;	public	-
M	net/minecraft/server/level/ServerPlayer	hasDisconnected	()Z	public	-
M	net/minecraft/server/level/ServerPlayer	isTextFilteringEnabled	()Z	public	-
M	net/minecraft/server/level/ServerPlayer	level	()Lnet/minecraft/server/level/ServerLevel;	public	-
M	net/minecraft/server/level/ServerPlayer	permissions	()Lnet/minecraft/server/permissions/PermissionSet;	public	-
M	net/minecraft/server/level/ServerPlayer	resetFallDistance	()V	public	-
M	net/minecraft/server/level/ServerPlayer	resetLastActionTime	()V	public	-
M	net/minecraft/server/level/ServerPlayer	resetStat	(Lnet/minecraft/stats/Stat;)V	public	(Lnet/minecraft/stats/Stat<*>;)V	params=stat
M	net/minecraft/server/level/ServerPlayer	sendOverlayMessage	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/server/level/ServerPlayer	sendSystemMessage	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/server/level/ServerPlayer	setKnownMovement	(Lnet/minecraft/world/phys/Vec3;)V	public	-	params=lastKnownClientMovement
M	net/minecraft/server/level/ServerPlayer	setRespawnPosition	(Lnet/minecraft/server/level/ServerPlayer$RespawnConfig;Z)V	public	-	params=respawnConfig,showMessage	nullable=respawnConfig
M	net/minecraft/server/level/ServerPlayer	setServerLevel	(Lnet/minecraft/server/level/ServerLevel;)V	public	-	params=level
M	net/minecraft/server/level/ServerPlayer	startRiding	(Lnet/minecraft/world/entity/Entity;ZZ)Z	public	-	params=entityToRide,force,sendEventAndTriggers
M	net/minecraft/server/level/ServerPlayer	stopSleepInBed	(ZZ)V	public	-	params=forcefulWakeUp,updateLevelList
M	net/minecraft/server/level/ServerPlayer	teleport	(Lnet/minecraft/world/level/portal/TeleportTransition;)Lnet/minecraft/server/level/ServerPlayer;	public	-	params=transition	nullable=return
M	net/minecraft/server/level/ServerPlayer	teleportTo	(Lnet/minecraft/server/level/ServerLevel;DDDLjava/util/Set;FFZ)Z	public	(Lnet/minecraft/server/level/ServerLevel;DDDLjava/util/Set<Lnet/minecraft/world/entity/Relative;>;FFZ)Z	params=level,x,y,z,relatives,newYRot,newXRot,resetCamera
C	net/minecraft/server/level/ServerPlayer$RespawnConfig	public,static,final,record	java/lang/Record	-	-	common	outer=net/minecraft/server/level/ServerPlayer	components=respawnData,forced
M	net/minecraft/server/level/ServerPlayer$RespawnConfig	<init>	(Lnet/minecraft/world/level/storage/LevelData$RespawnData;Z)V	public	-	params=respawnData,forced
M	net/minecraft/server/level/ServerPlayer$RespawnConfig	forced	()Z	public	-
M	net/minecraft/server/level/ServerPlayer$RespawnConfig	respawnData	()Lnet/minecraft/world/level/storage/LevelData$RespawnData;	public	-
C	net/minecraft/server/level/ServerPlayerGameMode	public	java/lang/Object	-	-	common
M	net/minecraft/server/level/ServerPlayerGameMode	getGameModeForPlayer	()Lnet/minecraft/world/level/GameType;	public	-
M	net/minecraft/server/level/ServerPlayerGameMode	useItem	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/item/ItemStack;Lnet/minecraft/world/InteractionHand;)Lnet/minecraft/world/InteractionResult;	public	-	params=player,level,itemStack,hand
M	net/minecraft/server/level/ServerPlayerGameMode	useItemOn	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/item/ItemStack;Lnet/minecraft/world/InteractionHand;Lnet/minecraft/world/phys/BlockHitResult;)Lnet/minecraft/world/InteractionResult;	public	-	params=player,level,itemStack,hand,hitResult
C	net/minecraft/server/level/ThreadedLevelLightEngine	public	net/minecraft/world/level/lighting/LevelLightEngine	java/lang/AutoCloseable	-	common
M	net/minecraft/server/level/ThreadedLevelLightEngine	waitForPendingTasks	(II)Ljava/util/concurrent/CompletableFuture;	public	(II)Ljava/util/concurrent/CompletableFuture<*>;	params=chunkX,chunkZ
C	net/minecraft/server/level/TicketType	public,final,record	java/lang/Record	-	-	common	components=timeout,flags
F	net/minecraft/server/level/TicketType	FLAG_KEEP_DIMENSION_ACTIVE	I	public,static,final	-	const=8
F	net/minecraft/server/level/TicketType	FLAG_LOADING	I	public,static,final	-	const=2
F	net/minecraft/server/level/TicketType	FLAG_SIMULATION	I	public,static,final	-	const=4
F	net/minecraft/server/level/TicketType	NO_TIMEOUT	J	public,static,final	-	const=0
M	net/minecraft/server/level/TicketType	<init>	(JI)V	public	-	params=timeout,flags
C	net/minecraft/server/network/FilteredText	public,final,record	java/lang/Record	-	-	common	components=raw,mask
M	net/minecraft/server/network/FilteredText	filteredOrEmpty	()Ljava/lang/String;	public	-
M	net/minecraft/server/network/FilteredText	raw	()Ljava/lang/String;	public	-
C	net/minecraft/server/network/ServerCommonPacketListenerImpl	public,abstract	java/lang/Object	net/minecraft/network/protocol/common/ServerCommonPacketListener	-	common
M	net/minecraft/server/network/ServerCommonPacketListenerImpl	disconnect	(Lnet/minecraft/network/chat/Component;)V	public	-	params=reason
M	net/minecraft/server/network/ServerCommonPacketListenerImpl	send	(Lnet/minecraft/network/protocol/Packet;)V	public	(Lnet/minecraft/network/protocol/Packet<*>;)V	params=packet
C	net/minecraft/server/network/ServerGamePacketListenerImpl	public	net/minecraft/server/network/ServerCommonPacketListenerImpl	net/minecraft/network/protocol/game/ServerGamePacketListener,net/minecraft/server/network/ServerPlayerConnection,net/minecraft/network/TickablePacketListener,net/minecraft/network/protocol/game/GameProtocols$Context	-	common
M	net/minecraft/server/network/ServerGamePacketListenerImpl	getPlayer	()Lnet/minecraft/server/level/ServerPlayer;	public	-
M	net/minecraft/server/network/ServerGamePacketListenerImpl	teleport	(DDDFF)V	public	-	params=x,y,z,yRot,xRot
M	net/minecraft/server/network/ServerGamePacketListenerImpl	teleport	(Lnet/minecraft/world/entity/PositionMoveRotation;Ljava/util/Set;)V	public	(Lnet/minecraft/world/entity/PositionMoveRotation;Ljava/util/Set<Lnet/minecraft/world/entity/Relative;>;)V	params=destination,relatives
C	net/minecraft/server/network/ServerPlayerConnection	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/network/ServerPlayerConnection	getPlayer	()Lnet/minecraft/server/level/ServerPlayer;	public,abstract	-
M	net/minecraft/server/network/ServerPlayerConnection	send	(Lnet/minecraft/network/protocol/Packet;)V	public,abstract	(Lnet/minecraft/network/protocol/Packet<*>;)V	params=packet
C	net/minecraft/server/network/TextFilter	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/network/TextFilter	processMessageBundle	(Ljava/util/List;)Ljava/util/concurrent/CompletableFuture;	public,abstract	(Ljava/util/List<Ljava/lang/String;>;)Ljava/util/concurrent/CompletableFuture<Ljava/util/List<Lnet/minecraft/server/network/FilteredText;>;>;	params=messages
C	net/minecraft/server/packs/resources/PreparableReloadListener	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/server/packs/resources/ResourceManager	public,abstract,interface	java/lang/Object	net/minecraft/server/packs/resources/ResourceProvider	-	common
C	net/minecraft/server/packs/resources/ResourceManagerReloadListener	public,abstract,interface	java/lang/Object	net/minecraft/server/packs/resources/PreparableReloadListener	-	common
C	net/minecraft/server/packs/resources/ResourceProvider	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/packs/resources/ResourceProvider	open	(Lnet/minecraft/resources/Identifier;)Ljava/io/InputStream;	public	-	throws=java/io/IOException	params=location
C	net/minecraft/server/packs/resources/SimpleJsonResourceReloadListener	public,abstract	net/minecraft/server/packs/resources/SimplePreparableReloadListener	-	<T:Ljava/lang/Object;>Lnet/minecraft/server/packs/resources/SimplePreparableReloadListener<Ljava/util/Map<Lnet/minecraft/resources/Identifier;TT;>;>;	common
C	net/minecraft/server/packs/resources/SimplePreparableReloadListener	public,abstract	java/lang/Object	net/minecraft/server/packs/resources/PreparableReloadListener	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/server/packs/resources/PreparableReloadListener;	common
C	net/minecraft/server/permissions/PermissionCheck	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/permissions/PermissionCheck	check	(Lnet/minecraft/server/permissions/PermissionSet;)Z	public,abstract	-	params=source
C	net/minecraft/server/permissions/PermissionProviderCheck	public,final,record	java/lang/Record	java/util/function/Predicate	<T::Lnet/minecraft/server/permissions/PermissionSetSupplier;>Ljava/lang/Record;Ljava/util/function/Predicate<TT;>;	common	components=test
C	net/minecraft/server/permissions/PermissionSet	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/server/permissions/PermissionSetSupplier	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/permissions/PermissionSetSupplier	permissions	()Lnet/minecraft/server/permissions/PermissionSet;	public,abstract	-
C	net/minecraft/server/players/NameAndId	public,final,record	java/lang/Record	-	-	common	components=id,name
M	net/minecraft/server/players/NameAndId	name	()Ljava/lang/String;	public	-
C	net/minecraft/server/players/PlayerList	public,abstract	java/lang/Object	-	-	common
M	net/minecraft/server/players/PlayerList	getPlayer	(Ljava/util/UUID;)Lnet/minecraft/server/level/ServerPlayer;	public	-	params=uuid	nullable=return
M	net/minecraft/server/players/PlayerList	getPlayerByName	(Ljava/lang/String;)Lnet/minecraft/server/level/ServerPlayer;	public	-	params=name	nullable=return
C	net/minecraft/server/players/UserNameToIdResolver	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/server/players/UserNameToIdResolver	get	(Ljava/util/UUID;)Ljava/util/Optional;	public,abstract	(Ljava/util/UUID;)Ljava/util/Optional<Lnet/minecraft/server/players/NameAndId;>;	params=id
C	net/minecraft/sounds/SoundEvent	public,final,record	java/lang/Record	-	-	common	components=location,fixedRange
M	net/minecraft/sounds/SoundEvent	createVariableRangeEvent	(Lnet/minecraft/resources/Identifier;)Lnet/minecraft/sounds/SoundEvent;	public,static	-	params=location
C	net/minecraft/sounds/SoundEvents	public	java/lang/Object	-	-	common
F	net/minecraft/sounds/SoundEvents	AXE_SCRAPE	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	AXE_STRIP	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	AXE_WAX_OFF	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	BLAZE_SHOOT	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	FIRECHARGE_USE	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	FIRE_AMBIENT	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	FLINTANDSTEEL_USE	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
F	net/minecraft/sounds/SoundEvents	GENERIC_SPLASH	Lnet/minecraft/sounds/SoundEvent;	public,static,final	-
C	net/minecraft/sounds/SoundSource	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/sounds/SoundSource;>;	common
F	net/minecraft/sounds/SoundSource	BLOCKS	Lnet/minecraft/sounds/SoundSource;	public,static,final,enum	-
C	net/minecraft/stats/Stat	public	net/minecraft/world/scores/criteria/ObjectiveCriteria	-	<T:Ljava/lang/Object;>Lnet/minecraft/world/scores/criteria/ObjectiveCriteria;	common
C	net/minecraft/stats/StatType	public	java/lang/Object	java/lang/Iterable	<T:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Iterable<Lnet/minecraft/stats/Stat<TT;>;>;	common
M	net/minecraft/stats/StatType	get	(Ljava/lang/Object;)Lnet/minecraft/stats/Stat;	public	(TT;)Lnet/minecraft/stats/Stat<TT;>;	params=argument
C	net/minecraft/stats/Stats	public	java/lang/Object	-	-	common
F	net/minecraft/stats/Stats	BLOCK_MINED	Lnet/minecraft/stats/StatType;	public,static,final	Lnet/minecraft/stats/StatType<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/stats/Stats	CUSTOM	Lnet/minecraft/stats/StatType;	public,static,final	Lnet/minecraft/stats/StatType<Lnet/minecraft/resources/Identifier;>;
F	net/minecraft/stats/Stats	ITEM_USED	Lnet/minecraft/stats/StatType;	public,static,final	Lnet/minecraft/stats/StatType<Lnet/minecraft/world/item/Item;>;
F	net/minecraft/stats/Stats	SLEEP_IN_BED	Lnet/minecraft/resources/Identifier;	public,static,final	-
F	net/minecraft/stats/Stats	TIME_SINCE_REST	Lnet/minecraft/resources/Identifier;	public,static,final	-
C	net/minecraft/tags/BlockTags	public,final	java/lang/Object	-	-	common
F	net/minecraft/tags/BlockTags	CAN_GLIDE_THROUGH	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/tags/BlockTags	CLIMBABLE	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/tags/BlockTags	INFINIBURN_OVERWORLD	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/tags/BlockTags	LEAVES	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/block/Block;>;
F	net/minecraft/tags/BlockTags	LOGS	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/block/Block;>;
C	net/minecraft/tags/FluidTags	public,final	java/lang/Object	-	-	common
F	net/minecraft/tags/FluidTags	LAVA	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/material/Fluid;>;
F	net/minecraft/tags/FluidTags	WATER	Lnet/minecraft/tags/TagKey;	public,static,final	Lnet/minecraft/tags/TagKey<Lnet/minecraft/world/level/material/Fluid;>;
C	net/minecraft/tags/TagKey	public,final,record	java/lang/Record	-	<T:Ljava/lang/Object;>Ljava/lang/Record;	common	components=registry,location
M	net/minecraft/tags/TagKey	create	(Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/resources/Identifier;)Lnet/minecraft/tags/TagKey;	public,static	<T:Ljava/lang/Object;>(Lnet/minecraft/resources/ResourceKey<+Lnet/minecraft/core/Registry<TT;>;>;Lnet/minecraft/resources/Identifier;)Lnet/minecraft/tags/TagKey<TT;>;	params=registry,location
M	net/minecraft/tags/TagKey	equals	(Ljava/lang/Object;)Z	public,final	-	params=o
M	net/minecraft/tags/TagKey	location	()Lnet/minecraft/resources/Identifier;	public	-
C	net/minecraft/util/LightCoordsUtil	public	java/lang/Object	-	-	common
F	net/minecraft/util/LightCoordsUtil	FULL_BRIGHT	I	public,static,final	-	const=15728880
C	net/minecraft/util/ProblemReporter	public,abstract,interface	java/lang/Object	-	-	common
F	net/minecraft/util/ProblemReporter	DISCARDING	Lnet/minecraft/util/ProblemReporter;	public,static,final	-
C	net/minecraft/util/ProblemReporter$Collector	public,static	java/lang/Object	net/minecraft/util/ProblemReporter	-	common	outer=net/minecraft/util/ProblemReporter
C	net/minecraft/util/ProblemReporter$ScopedCollector	public,static	net/minecraft/util/ProblemReporter$Collector	java/lang/AutoCloseable	-	common	outer=net/minecraft/util/ProblemReporter
M	net/minecraft/util/ProblemReporter$ScopedCollector	<init>	(Lorg/slf4j/Logger;)V	public	-	params=logger
M	net/minecraft/util/ProblemReporter$ScopedCollector	close	()V	public	-
C	net/minecraft/util/RandomSource	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/util/RandomSource	create	(J)Lnet/minecraft/util/RandomSource;	public,static	-	params=seed
M	net/minecraft/util/RandomSource	nextFloat	()F	public,abstract	-
M	net/minecraft/util/RandomSource	nextLong	()J	public,abstract	-
C	net/minecraft/util/StaticCache2D	public	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/util/StringRepresentable	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/util/Util	public	java/lang/Object	-	-	common
M	net/minecraft/util/Util	backgroundExecutor	()Lnet/minecraft/TracingExecutor;	public,static	-
C	net/minecraft/util/context/ContextKey	public	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/util/datafix/DataFixTypes	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/util/datafix/DataFixTypes;>;	common
F	net/minecraft/util/datafix/DataFixTypes	ENTITY_CHUNK	Lnet/minecraft/util/datafix/DataFixTypes;	public,static,final,enum	-
F	net/minecraft/util/datafix/DataFixTypes	PLAYER	Lnet/minecraft/util/datafix/DataFixTypes;	public,static,final,enum	-
M	net/minecraft/util/datafix/DataFixTypes	updateToCurrentVersion	(Lcom/mojang/datafixers/DataFixer;Lnet/minecraft/nbt/CompoundTag;I)Lnet/minecraft/nbt/CompoundTag;	public	-	params=fixer,tag,fromVersion
C	net/minecraft/util/datafix/DataFixers	public	java/lang/Object	-	-	common
M	net/minecraft/util/datafix/DataFixers	getDataFixer	()Lcom/mojang/datafixers/DataFixer;	public,static	-
C	net/minecraft/util/datafix/fixes/References	public	java/lang/Object	-	-	common
F	net/minecraft/util/datafix/fixes/References	BLOCK_ENTITY	Lcom/mojang/datafixers/DSL$TypeReference;	public,static,final	-
F	net/minecraft/util/datafix/fixes/References	BLOCK_STATE	Lcom/mojang/datafixers/DSL$TypeReference;	public,static,final	-
F	net/minecraft/util/datafix/fixes/References	ENTITY_TREE	Lcom/mojang/datafixers/DSL$TypeReference;	public,static,final	-
C	net/minecraft/util/debug/DebugValueSource	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/util/profiling/metrics/ProfilerMeasured	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/util/random/WeightedList	public,final	java/lang/Object	-	<E:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/util/thread/BlockableEventLoop	public,abstract	java/lang/Object	java/util/concurrent/Executor,net/minecraft/util/thread/TaskScheduler,net/minecraft/util/profiling/metrics/ProfilerMeasured	<R::Ljava/lang/Runnable;>Ljava/lang/Object;Ljava/util/concurrent/Executor;Lnet/minecraft/util/thread/TaskScheduler<TR;>;Lnet/minecraft/util/profiling/metrics/ProfilerMeasured;	common
M	net/minecraft/util/thread/BlockableEventLoop	isSameThread	()Z	public	-
C	net/minecraft/util/thread/ReentrantBlockableEventLoop	public,abstract	net/minecraft/util/thread/BlockableEventLoop	-	<R::Ljava/lang/Runnable;>Lnet/minecraft/util/thread/BlockableEventLoop<TR;>;	common
C	net/minecraft/util/thread/TaskScheduler	public,abstract,interface	java/lang/Object	java/lang/AutoCloseable	<R::Ljava/lang/Runnable;>Ljava/lang/Object;Ljava/lang/AutoCloseable;	common
C	net/minecraft/world/Clearable	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/Container	public,abstract,interface	java/lang/Object	net/minecraft/world/Clearable,java/lang/Iterable,net/minecraft/world/entity/SlotProvider	Ljava/lang/Object;Lnet/minecraft/world/Clearable;Ljava/lang/Iterable<Lnet/minecraft/world/item/ItemStack;>;Lnet/minecraft/world/entity/SlotProvider;	common
M	net/minecraft/world/Container	countItem	(Lnet/minecraft/world/item/Item;)I	public	-	params=item
M	net/minecraft/world/Container	getItem	(I)Lnet/minecraft/world/item/ItemStack;	public,abstract	-	params=slot
M	net/minecraft/world/Container	isEmpty	()Z	public,abstract	-
M	net/minecraft/world/Container	removeItemNoUpdate	(I)Lnet/minecraft/world/item/ItemStack;	public,abstract	-	params=slot
M	net/minecraft/world/Container	setItem	(ILnet/minecraft/world/item/ItemStack;)V	public,abstract	-	params=slot,itemStack
C	net/minecraft/world/Difficulty	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/Difficulty;>;Lnet/minecraft/util/StringRepresentable;	common
M	net/minecraft/world/Difficulty	getId	()I	public	-
C	net/minecraft/world/InteractionHand	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/InteractionHand;>;	common
F	net/minecraft/world/InteractionHand	MAIN_HAND	Lnet/minecraft/world/InteractionHand;	public,static,final,enum	-
F	net/minecraft/world/InteractionHand	OFF_HAND	Lnet/minecraft/world/InteractionHand;	public,static,final,enum	-
C	net/minecraft/world/InteractionResult	public,abstract,sealed,interface	java/lang/Object	-	-	common	permits=net/minecraft/world/InteractionResult$Success,net/minecraft/world/InteractionResult$Fail,net/minecraft/world/InteractionResult$Pass,net/minecraft/world/InteractionResult$TryEmptyHandInteraction
F	net/minecraft/world/InteractionResult	PASS	Lnet/minecraft/world/InteractionResult$Pass;	public,static,final	-
F	net/minecraft/world/InteractionResult	SUCCESS	Lnet/minecraft/world/InteractionResult$Success;	public,static,final	-
M	net/minecraft/world/InteractionResult	consumesAction	()Z	public	-
C	net/minecraft/world/InteractionResult$Fail	public,static,final,record	java/lang/Record	net/minecraft/world/InteractionResult	-	common	outer=net/minecraft/world/InteractionResult
C	net/minecraft/world/InteractionResult$Pass	public,static,final,record	java/lang/Record	net/minecraft/world/InteractionResult	-	common	outer=net/minecraft/world/InteractionResult
C	net/minecraft/world/InteractionResult$Success	public,static,final,record	java/lang/Record	net/minecraft/world/InteractionResult	-	common	outer=net/minecraft/world/InteractionResult	components=swingSource,itemContext
M	net/minecraft/world/InteractionResult$Success	swingSource	()Lnet/minecraft/world/InteractionResult$SwingSource;	public	-
C	net/minecraft/world/InteractionResult$SwingSource	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/InteractionResult$SwingSource;>;	common	outer=net/minecraft/world/InteractionResult
F	net/minecraft/world/InteractionResult$SwingSource	CLIENT	Lnet/minecraft/world/InteractionResult$SwingSource;	public,static,final,enum	-
F	net/minecraft/world/InteractionResult$SwingSource	NONE	Lnet/minecraft/world/InteractionResult$SwingSource;	public,static,final,enum	-
C	net/minecraft/world/InteractionResult$TryEmptyHandInteraction	public,static,final,record	java/lang/Record	net/minecraft/world/InteractionResult	-	common	outer=net/minecraft/world/InteractionResult
C	net/minecraft/world/MenuProvider	public,abstract,interface	java/lang/Object	net/minecraft/world/inventory/MenuConstructor	-	common
C	net/minecraft/world/Nameable	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/Nameable	getCustomName	()Lnet/minecraft/network/chat/Component;	public	-	nullable=return
M	net/minecraft/world/Nameable	getName	()Lnet/minecraft/network/chat/Component;	public,abstract	-
M	net/minecraft/world/Nameable	getPlainTextName	()Ljava/lang/String;	public	-
C	net/minecraft/world/RandomizableContainer	public,abstract,interface	java/lang/Object	net/minecraft/world/Container	-	common
C	net/minecraft/world/TickRateManager	public	java/lang/Object	-	-	common
M	net/minecraft/world/TickRateManager	isEntityFrozen	(Lnet/minecraft/world/entity/Entity;)Z	public	-	params=entity
M	net/minecraft/world/TickRateManager	runsNormally	()Z	public	-
C	net/minecraft/world/WorldlyContainer	public,abstract,interface	java/lang/Object	net/minecraft/world/Container	-	common
C	net/minecraft/world/attribute/BedRule	public,final,record	java/lang/Record	-	-	common	components=canSleep,canSetSpawn,explodes,errorMessage
M	net/minecraft/world/attribute/BedRule	canSetSpawn	(Lnet/minecraft/world/level/Level;)Z	public	-	params=level
M	net/minecraft/world/attribute/BedRule	canSleep	(Lnet/minecraft/world/level/Level;)Z	public	-	params=level
M	net/minecraft/world/attribute/BedRule	errorMessage	()Ljava/util/Optional;	public	()Ljava/util/Optional<Lnet/minecraft/network/chat/Component;>;
M	net/minecraft/world/attribute/BedRule	explodes	()Z	public	-
C	net/minecraft/world/attribute/EnvironmentAttribute	public	java/lang/Object	-	<Value:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/world/attribute/EnvironmentAttributeReader	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/attribute/EnvironmentAttributeReader	getValue	(Lnet/minecraft/world/attribute/EnvironmentAttribute;Lnet/minecraft/core/BlockPos;)Ljava/lang/Object;	public	<Value:Ljava/lang/Object;>(Lnet/minecraft/world/attribute/EnvironmentAttribute<TValue;>;Lnet/minecraft/core/BlockPos;)TValue;	params=attribute,pos
C	net/minecraft/world/attribute/EnvironmentAttributeSystem	public	java/lang/Object	net/minecraft/world/attribute/EnvironmentAttributeReader	-	common
C	net/minecraft/world/attribute/EnvironmentAttributes	public,abstract,interface	java/lang/Object	-	-	common
F	net/minecraft/world/attribute/EnvironmentAttributes	BED_RULE	Lnet/minecraft/world/attribute/EnvironmentAttribute;	public,static,final	Lnet/minecraft/world/attribute/EnvironmentAttribute<Lnet/minecraft/world/attribute/BedRule;>;
F	net/minecraft/world/attribute/EnvironmentAttributes	INCREASED_FIRE_BURNOUT	Lnet/minecraft/world/attribute/EnvironmentAttribute;	public,static,final	Lnet/minecraft/world/attribute/EnvironmentAttribute<Ljava/lang/Boolean;>;
C	net/minecraft/world/damagesource/DamageSource	public	java/lang/Object	-	-	common
M	net/minecraft/world/damagesource/DamageSource	<init>	(Lnet/minecraft/core/Holder;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;)V	public	(Lnet/minecraft/core/Holder<Lnet/minecraft/world/damagesource/DamageType;>;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;)V	params=type,directEntity,causingEntity	nullable=directEntity,causingEntity
M	net/minecraft/world/damagesource/DamageSource	getLocalizedDeathMessage	(Lnet/minecraft/world/entity/LivingEntity;)Lnet/minecraft/network/chat/Component;	public	-	params=victim
M	net/minecraft/world/damagesource/DamageSource	typeHolder	()Lnet/minecraft/core/Holder;	public	()Lnet/minecraft/core/Holder<Lnet/minecraft/world/damagesource/DamageType;>;
C	net/minecraft/world/damagesource/DamageSources	public	java/lang/Object	-	-	common
M	net/minecraft/world/damagesource/DamageSources	badRespawnPointExplosion	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/damagesource/DamageSource;	public	-	params=boomPos
M	net/minecraft/world/damagesource/DamageSources	fallingBlock	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/world/damagesource/DamageSource;	public	-	params=entity
M	net/minecraft/world/damagesource/DamageSources	inFire	()Lnet/minecraft/world/damagesource/DamageSource;	public	-
C	net/minecraft/world/damagesource/DamageType	public,final,record	java/lang/Record	-	-	common	components=msgId,scaling,exhaustion,effects,deathMessageType
C	net/minecraft/world/entity/Attackable	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/Avatar	public,abstract	net/minecraft/world/entity/LivingEntity	-	-	common
C	net/minecraft/world/entity/ContainerUser	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/Entity	public,abstract	java/lang/Object	net/minecraft/world/Nameable,net/minecraft/world/level/entity/EntityAccess,net/minecraft/world/scores/ScoreHolder,net/minecraft/network/syncher/SyncedDataHolder,net/minecraft/core/component/DataComponentGetter,net/minecraft/world/entity/ItemOwner,net/minecraft/world/entity/SlotProvider,net/minecraft/util/debug/DebugValueSource,net/minecraft/core/TypedInstance	Ljava/lang/Object;Lnet/minecraft/world/Nameable;Lnet/minecraft/world/level/entity/EntityAccess;Lnet/minecraft/world/scores/ScoreHolder;Lnet/minecraft/network/syncher/SyncedDataHolder;Lnet/minecraft/core/component/DataComponentGetter;Lnet/minecraft/world/entity/ItemOwner;Lnet/minecraft/world/entity/SlotProvider;Lnet/minecraft/util/debug/DebugValueSource;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/entity/EntityType<*>;>;	common
F	net/minecraft/world/entity/Entity	blocksBuilding	Z	public	-
F	net/minecraft/world/entity/Entity	fallDistance	D	public	-
F	net/minecraft/world/entity/Entity	firstTick	Z	protected	-
F	net/minecraft/world/entity/Entity	horizontalCollision	Z	public	-
F	net/minecraft/world/entity/Entity	minorHorizontalCollision	Z	public	-
F	net/minecraft/world/entity/Entity	needsSync	Z	public	-
F	net/minecraft/world/entity/Entity	noPhysics	Z	public	-
F	net/minecraft/world/entity/Entity	tickCount	I	public	-
F	net/minecraft/world/entity/Entity	xRotO	F	public	-
F	net/minecraft/world/entity/Entity	yRotO	F	public	-
M	net/minecraft/world/entity/Entity	<init>	(Lnet/minecraft/world/entity/EntityType;Lnet/minecraft/world/level/Level;)V	public	(Lnet/minecraft/world/entity/EntityType<*>;Lnet/minecraft/world/level/Level;)V	params=type,level
M	net/minecraft/world/entity/Entity	addAdditionalSaveData	(Lnet/minecraft/world/level/storage/ValueOutput;)V	protected,abstract	-	params=output
M	net/minecraft/world/entity/Entity	addTag	(Ljava/lang/String;)Z	public	-	params=tag
M	net/minecraft/world/entity/Entity	blockPosition	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/entity/Entity	broadcastToPlayer	(Lnet/minecraft/server/level/ServerPlayer;)Z	public	-	params=player
M	net/minecraft/world/entity/Entity	canUsePortal	(Z)Z	public	-	params=ignorePassenger
M	net/minecraft/world/entity/Entity	chunkPosition	()Lnet/minecraft/world/level/ChunkPos;	public	-
M	net/minecraft/world/entity/Entity	defineSynchedData	(Lnet/minecraft/network/syncher/SynchedEntityData$Builder;)V	protected,abstract	-	params=entityData
M	net/minecraft/world/entity/Entity	discard	()V	public,final	-
M	net/minecraft/world/entity/Entity	ejectPassengers	()V	public	-
M	net/minecraft/world/entity/Entity	entityTags	()Ljava/util/Set;	public	()Ljava/util/Set<Ljava/lang/String;>;
M	net/minecraft/world/entity/Entity	equals	(Ljava/lang/Object;)Z	public	-	params=obj
M	net/minecraft/world/entity/Entity	fireImmune	()Z	public	-
M	net/minecraft/world/entity/Entity	forceSetRotation	(FZFZ)V	public	-	params=yRot,relativeY,xRot,relativeX
M	net/minecraft/world/entity/Entity	get	(Lnet/minecraft/core/component/DataComponentType;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<+TT;>;)TT;	params=type	nullable=return
M	net/minecraft/world/entity/Entity	getBbHeight	()F	public,final	-
M	net/minecraft/world/entity/Entity	getBbWidth	()F	public,final	-
M	net/minecraft/world/entity/Entity	getBlockX	()I	public,final	-
M	net/minecraft/world/entity/Entity	getBlockY	()I	public,final	-
M	net/minecraft/world/entity/Entity	getBlockZ	()I	public,final	-
M	net/minecraft/world/entity/Entity	getBoundingBox	()Lnet/minecraft/world/phys/AABB;	public,final	-
M	net/minecraft/world/entity/Entity	getControllingPassenger	()Lnet/minecraft/world/entity/LivingEntity;	public	-	nullable=return
M	net/minecraft/world/entity/Entity	getCustomName	()Lnet/minecraft/network/chat/Component;	public	-	nullable=return
M	net/minecraft/world/entity/Entity	getDeltaMovement	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/entity/Entity	getDimensions	(Lnet/minecraft/world/entity/Pose;)Lnet/minecraft/world/entity/EntityDimensions;	public	-	params=pose
M	net/minecraft/world/entity/Entity	getDirection	()Lnet/minecraft/core/Direction;	public	-
M	net/minecraft/world/entity/Entity	getDismountLocationForPassenger	(Lnet/minecraft/world/entity/LivingEntity;)Lnet/minecraft/world/phys/Vec3;	public	-	params=passenger
M	net/minecraft/world/entity/Entity	getEyeHeight	()F	public,final	-
M	net/minecraft/world/entity/Entity	getEyeHeight	(Lnet/minecraft/world/entity/Pose;)F	public,final	-	params=pose
M	net/minecraft/world/entity/Entity	getEyePosition	()Lnet/minecraft/world/phys/Vec3;	public,final	-
M	net/minecraft/world/entity/Entity	getEyePosition	(F)Lnet/minecraft/world/phys/Vec3;	public,final	-	params=partialTickTime
M	net/minecraft/world/entity/Entity	getId	()I	public	-
M	net/minecraft/world/entity/Entity	getInBlockState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
M	net/minecraft/world/entity/Entity	getInterpolation	()Lnet/minecraft/world/entity/InterpolationHandler;	public	-	nullable=return
M	net/minecraft/world/entity/Entity	getKnownMovement	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/entity/Entity	getLightProbePosition	(F)Lnet/minecraft/world/phys/Vec3;	public	-	params=partialTickTime
M	net/minecraft/world/entity/Entity	getLookAngle	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/entity/Entity	getName	()Lnet/minecraft/network/chat/Component;	public	-
M	net/minecraft/world/entity/Entity	getPassengerRidingPosition	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/world/phys/Vec3;	public	-	params=passenger
M	net/minecraft/world/entity/Entity	getPassengers	()Ljava/util/List;	public,final	()Ljava/util/List<Lnet/minecraft/world/entity/Entity;>;
M	net/minecraft/world/entity/Entity	getPickResult	()Lnet/minecraft/world/item/ItemStack;	public	-	nullable=return
M	net/minecraft/world/entity/Entity	getPistonPushReaction	()Lnet/minecraft/world/level/material/PushReaction;	public	-
M	net/minecraft/world/entity/Entity	getRootVehicle	()Lnet/minecraft/world/entity/Entity;	public	-
M	net/minecraft/world/entity/Entity	getSelfAndPassengers	()Ljava/util/stream/Stream;	public	()Ljava/util/stream/Stream<Lnet/minecraft/world/entity/Entity;>;
M	net/minecraft/world/entity/Entity	getType	()Lnet/minecraft/world/entity/EntityType;	public	()Lnet/minecraft/world/entity/EntityType<*>;
M	net/minecraft/world/entity/Entity	getUUID	()Ljava/util/UUID;	public	-
M	net/minecraft/world/entity/Entity	getVehicle	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/world/entity/Entity	getVehicleAttachmentPoint	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/world/phys/Vec3;	public	-	params=vehicle
M	net/minecraft/world/entity/Entity	getViewScale	()D	public,static	-
M	net/minecraft/world/entity/Entity	getViewVector	(F)Lnet/minecraft/world/phys/Vec3;	public,final	-	params=a
M	net/minecraft/world/entity/Entity	getX	()D	public,final	-
M	net/minecraft/world/entity/Entity	getXRot	()F	public	-
M	net/minecraft/world/entity/Entity	getY	()D	public,final	-
M	net/minecraft/world/entity/Entity	getYHeadRot	()F	public	-
M	net/minecraft/world/entity/Entity	getYRot	()F	public	-
M	net/minecraft/world/entity/Entity	getZ	()D	public,final	-
M	net/minecraft/world/entity/Entity	hasExactlyOnePlayerPassenger	()Z	public	-
M	net/minecraft/world/entity/Entity	hurtServer	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/damagesource/DamageSource;F)Z	public,abstract	-	params=level,source,damage
M	net/minecraft/world/entity/Entity	igniteForSeconds	(F)V	public,final	-	params=numberOfSeconds
M	net/minecraft/world/entity/Entity	ignoreExplosion	(Lnet/minecraft/world/level/Explosion;)Z	public	-	params=explosion
M	net/minecraft/world/entity/Entity	isAlive	()Z	public	-
M	net/minecraft/world/entity/Entity	isAlwaysTicking	()Z	public	-
M	net/minecraft/world/entity/Entity	isAttackable	()Z	public	-
M	net/minecraft/world/entity/Entity	isCustomNameVisible	()Z	public	-
M	net/minecraft/world/entity/Entity	isDescending	()Z	public	-
M	net/minecraft/world/entity/Entity	isIgnoringBlockTriggers	()Z	public	-
M	net/minecraft/world/entity/Entity	isLocalInstanceAuthoritative	()Z	public,final	-
M	net/minecraft/world/entity/Entity	isOnFire	()Z	public	-
M	net/minecraft/world/entity/Entity	isPassenger	()Z	public	-
M	net/minecraft/world/entity/Entity	isRemoved	()Z	public,final	-
M	net/minecraft/world/entity/Entity	isShiftKeyDown	()Z	public	-
M	net/minecraft/world/entity/Entity	isSpectator	()Z	public	-
M	net/minecraft/world/entity/Entity	isVehicle	()Z	public	-
M	net/minecraft/world/entity/Entity	kill	(Lnet/minecraft/server/level/ServerLevel;)V	public	-	params=level
M	net/minecraft/world/entity/Entity	lerpMotion	(Lnet/minecraft/world/phys/Vec3;)V	public	-	params=movement
M	net/minecraft/world/entity/Entity	level	()Lnet/minecraft/world/level/Level;	public	-
M	net/minecraft/world/entity/Entity	load	(Lnet/minecraft/world/level/storage/ValueInput;)V	public	-	params=input
M	net/minecraft/world/entity/Entity	makeBoundingBox	()Lnet/minecraft/world/phys/AABB;	protected,final	-
M	net/minecraft/world/entity/Entity	makeBoundingBox	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/phys/AABB;	protected	-	params=position
M	net/minecraft/world/entity/Entity	maxUpStep	()F	public	-
M	net/minecraft/world/entity/Entity	mayInteract	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/core/BlockPos;)Z	public	-	params=level,pos
M	net/minecraft/world/entity/Entity	mirror	(Lnet/minecraft/world/level/block/Mirror;)F	public	-	params=mirror
M	net/minecraft/world/entity/Entity	onAboveBubbleColumn	(ZLnet/minecraft/core/BlockPos;)V	public	-	params=dragDown,pos
M	net/minecraft/world/entity/Entity	onBelowWorld	()V	protected	-
M	net/minecraft/world/entity/Entity	onGround	()Z	public	-
M	net/minecraft/world/entity/Entity	onInsideBubbleColumn	(Z)V	public	-	params=dragDown
M	net/minecraft/world/entity/Entity	onRemoval	(Lnet/minecraft/world/entity/Entity$RemovalReason;)V	public	-	params=reason
M	net/minecraft/world/entity/Entity	position	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/entity/Entity	readAdditionalSaveData	(Lnet/minecraft/world/level/storage/ValueInput;)V	protected,abstract	-	params=input
M	net/minecraft/world/entity/Entity	remove	(Lnet/minecraft/world/entity/Entity$RemovalReason;)V	public	-	params=reason
M	net/minecraft/world/entity/Entity	resetFallDistance	()V	public	-
M	net/minecraft/world/entity/Entity	restoreFrom	(Lnet/minecraft/world/entity/Entity;)V	public	-	params=oldEntity
M	net/minecraft/world/entity/Entity	rotate	(Lnet/minecraft/world/level/block/Rotation;)F	public	-	params=rotation
M	net/minecraft/world/entity/Entity	save	(Lnet/minecraft/world/level/storage/ValueOutput;)Z	public	-	params=output
M	net/minecraft/world/entity/Entity	saveWithoutId	(Lnet/minecraft/world/level/storage/ValueOutput;)V	public	-	params=output
M	net/minecraft/world/entity/Entity	setBoundingBox	(Lnet/minecraft/world/phys/AABB;)V	public,final	-	params=bb
M	net/minecraft/world/entity/Entity	setCustomName	(Lnet/minecraft/network/chat/Component;)V	public	-	params=name	nullable=name
M	net/minecraft/world/entity/Entity	setDeltaMovement	(Lnet/minecraft/world/phys/Vec3;)V	public	-	params=deltaMovement
M	net/minecraft/world/entity/Entity	setOldPosAndRot	(Lnet/minecraft/world/phys/Vec3;FF)V	public,final	-	params=position,yRot,xRot
M	net/minecraft/world/entity/Entity	setPos	(DDD)V	public	-	params=x,y,z
M	net/minecraft/world/entity/Entity	setPos	(Lnet/minecraft/world/phys/Vec3;)V	public,final	-	params=pos
M	net/minecraft/world/entity/Entity	setPose	(Lnet/minecraft/world/entity/Pose;)V	public	-	params=pose
M	net/minecraft/world/entity/Entity	setRemoved	(Lnet/minecraft/world/entity/Entity$RemovalReason;)V	public,final	-	params=reason
M	net/minecraft/world/entity/Entity	setShiftKeyDown	(Z)V	public	-	params=shiftKeyDown
M	net/minecraft/world/entity/Entity	setUUID	(Ljava/util/UUID;)V	public	-	params=uuid
M	net/minecraft/world/entity/Entity	setXRot	(F)V	public	-	params=xRot
M	net/minecraft/world/entity/Entity	setYBodyRot	(F)V	public	-	params=yBodyRot
M	net/minecraft/world/entity/Entity	setYHeadRot	(F)V	public	-	params=yHeadRot
M	net/minecraft/world/entity/Entity	setYRot	(F)V	public	-	params=yRot
M	net/minecraft/world/entity/Entity	shouldBeSaved	()Z	public	-
M	net/minecraft/world/entity/Entity	snapTo	(DDDFF)V	public	-	params=x,y,z,yRot,xRot
M	net/minecraft/world/entity/Entity	snapTo	(Lnet/minecraft/world/phys/Vec3;FF)V	public	-	params=spawnPos,yRot,xRot
M	net/minecraft/world/entity/Entity	startRiding	(Lnet/minecraft/world/entity/Entity;)Z	public,final	-	params=entity
M	net/minecraft/world/entity/Entity	startRiding	(Lnet/minecraft/world/entity/Entity;ZZ)Z	public	-	params=entityToRide,force,sendEventAndTriggers
M	net/minecraft/world/entity/Entity	startSeenByPlayer	(Lnet/minecraft/server/level/ServerPlayer;)V	public	-	params=player
M	net/minecraft/world/entity/Entity	stopRiding	()V	public	-
M	net/minecraft/world/entity/Entity	stopSeenByPlayer	(Lnet/minecraft/server/level/ServerPlayer;)V	public	-	params=player
M	net/minecraft/world/entity/Entity	teleport	(Lnet/minecraft/world/level/portal/TeleportTransition;)Lnet/minecraft/world/entity/Entity;	public	-	params=transition	nullable=return
M	net/minecraft/world/entity/Entity	teleportTo	(DDD)V	public	-	params=x,y,z
M	net/minecraft/world/entity/Entity	teleportTo	(Lnet/minecraft/server/level/ServerLevel;DDDLjava/util/Set;FFZ)Z	public	(Lnet/minecraft/server/level/ServerLevel;DDDLjava/util/Set<Lnet/minecraft/world/entity/Relative;>;FFZ)Z	params=level,x,y,z,relatives,newYRot,newXRot,resetCamera
M	net/minecraft/world/entity/Entity	tick	()V	public	-
C	net/minecraft/world/entity/Entity$MovementEmission	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/Entity$MovementEmission;>;	common	outer=net/minecraft/world/entity/Entity
F	net/minecraft/world/entity/Entity$MovementEmission	ALL	Lnet/minecraft/world/entity/Entity$MovementEmission;	public,static,final,enum	-
F	net/minecraft/world/entity/Entity$MovementEmission	NONE	Lnet/minecraft/world/entity/Entity$MovementEmission;	public,static,final,enum	-
C	net/minecraft/world/entity/Entity$RemovalReason	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/Entity$RemovalReason;>;	common	outer=net/minecraft/world/entity/Entity
F	net/minecraft/world/entity/Entity$RemovalReason	UNLOADED_TO_CHUNK	Lnet/minecraft/world/entity/Entity$RemovalReason;	public,static,final,enum	-
M	net/minecraft/world/entity/Entity$RemovalReason	shouldDestroy	()Z	public	-
C	net/minecraft/world/entity/EntityDimensions	public,final,record	java/lang/Record	-	-	common	components=width,height,eyeHeight,attachments,fixed
M	net/minecraft/world/entity/EntityDimensions	height	()F	public	-
C	net/minecraft/world/entity/EntityFluidInteraction	public	java/lang/Object	-	-	common
C	net/minecraft/world/entity/EntityProcessor	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/entity/EntityProcessor	process	(Lnet/minecraft/world/entity/Entity;)Lnet/minecraft/world/entity/Entity;	public,abstract	-	params=input	nullable=return
C	net/minecraft/world/entity/EntityReference	public,final	java/lang/Object	-	<StoredEntityType::Lnet/minecraft/world/level/entity/UniquelyIdentifyable;>Ljava/lang/Object;	common
M	net/minecraft/world/entity/EntityReference	getUUID	()Ljava/util/UUID;	public	-
C	net/minecraft/world/entity/EntitySpawnReason	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/EntitySpawnReason;>;	common
F	net/minecraft/world/entity/EntitySpawnReason	BUCKET	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
F	net/minecraft/world/entity/EntitySpawnReason	DIMENSION_TRAVEL	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
F	net/minecraft/world/entity/EntitySpawnReason	DISPENSER	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
F	net/minecraft/world/entity/EntitySpawnReason	EVENT	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
F	net/minecraft/world/entity/EntitySpawnReason	LOAD	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
F	net/minecraft/world/entity/EntitySpawnReason	TRIGGERED	Lnet/minecraft/world/entity/EntitySpawnReason;	public,static,final,enum	-
C	net/minecraft/world/entity/EntityType	public	java/lang/Object	net/minecraft/world/level/entity/EntityTypeTest,net/minecraft/world/flag/FeatureElement	<T:Lnet/minecraft/world/entity/Entity;>Ljava/lang/Object;Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Lnet/minecraft/world/flag/FeatureElement;	common
M	net/minecraft/world/entity/EntityType	byString	(Ljava/lang/String;)Ljava/util/Optional;	public,static	(Ljava/lang/String;)Ljava/util/Optional<Lnet/minecraft/world/entity/EntityType<*>;>;	params=id
M	net/minecraft/world/entity/EntityType	canSerialize	()Z	public	-
M	net/minecraft/world/entity/EntityType	create	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnReason;)Lnet/minecraft/world/entity/Entity;	public	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnReason;)TT;	params=level,reason	nullable=return
M	net/minecraft/world/entity/EntityType	create	(Lnet/minecraft/world/level/storage/ValueInput;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnReason;)Ljava/util/Optional;	public,static	(Lnet/minecraft/world/level/storage/ValueInput;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnReason;)Ljava/util/Optional<Lnet/minecraft/world/entity/Entity;>;	params=input,level,reason
M	net/minecraft/world/entity/EntityType	getKey	(Lnet/minecraft/world/entity/EntityType;)Lnet/minecraft/resources/Identifier;	public,static	(Lnet/minecraft/world/entity/EntityType<*>;)Lnet/minecraft/resources/Identifier;	params=type
M	net/minecraft/world/entity/EntityType	loadEntityRecursive	(Lnet/minecraft/nbt/CompoundTag;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnReason;Lnet/minecraft/world/entity/EntityProcessor;)Lnet/minecraft/world/entity/Entity;	public,static	-	params=tag,level,reason,postLoad	nullable=return
M	net/minecraft/world/entity/EntityType	onlyOpCanSetNbt	()Z	public	-
C	net/minecraft/world/entity/EntityType$Builder	public,static	java/lang/Object	-	<T:Lnet/minecraft/world/entity/Entity;>Ljava/lang/Object;	common	outer=net/minecraft/world/entity/EntityType
M	net/minecraft/world/entity/EntityType$Builder	build	(Lnet/minecraft/resources/ResourceKey;)Lnet/minecraft/world/entity/EntityType;	public	(Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/entity/EntityType<*>;>;)Lnet/minecraft/world/entity/EntityType<TT;>;	params=name
M	net/minecraft/world/entity/EntityType$Builder	clientTrackingRange	(I)Lnet/minecraft/world/entity/EntityType$Builder;	public	(I)Lnet/minecraft/world/entity/EntityType$Builder<TT;>;	params=clientChunkRange
M	net/minecraft/world/entity/EntityType$Builder	fireImmune	()Lnet/minecraft/world/entity/EntityType$Builder;	public	()Lnet/minecraft/world/entity/EntityType$Builder<TT;>;
M	net/minecraft/world/entity/EntityType$Builder	noLootTable	()Lnet/minecraft/world/entity/EntityType$Builder;	public	()Lnet/minecraft/world/entity/EntityType$Builder<TT;>;
M	net/minecraft/world/entity/EntityType$Builder	noSummon	()Lnet/minecraft/world/entity/EntityType$Builder;	public	()Lnet/minecraft/world/entity/EntityType$Builder<TT;>;
M	net/minecraft/world/entity/EntityType$Builder	of	(Lnet/minecraft/world/entity/EntityType$EntityFactory;Lnet/minecraft/world/entity/MobCategory;)Lnet/minecraft/world/entity/EntityType$Builder;	public,static	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/entity/EntityType$EntityFactory<TT;>;Lnet/minecraft/world/entity/MobCategory;)Lnet/minecraft/world/entity/EntityType$Builder<TT;>;	params=factory,category
M	net/minecraft/world/entity/EntityType$Builder	sized	(FF)Lnet/minecraft/world/entity/EntityType$Builder;	public	(FF)Lnet/minecraft/world/entity/EntityType$Builder<TT;>;	params=width,height
M	net/minecraft/world/entity/EntityType$Builder	updateInterval	(I)Lnet/minecraft/world/entity/EntityType$Builder;	public	(I)Lnet/minecraft/world/entity/EntityType$Builder<TT;>;	params=updateInterval
C	net/minecraft/world/entity/EntityType$EntityFactory	public,abstract,static,interface	java/lang/Object	-	<T:Lnet/minecraft/world/entity/Entity;>Ljava/lang/Object;	common	outer=net/minecraft/world/entity/EntityType
M	net/minecraft/world/entity/EntityType$EntityFactory	create	(Lnet/minecraft/world/entity/EntityType;Lnet/minecraft/world/level/Level;)Lnet/minecraft/world/entity/Entity;	public,abstract	(Lnet/minecraft/world/entity/EntityType<TT;>;Lnet/minecraft/world/level/Level;)TT;	params=entityType,level	nullable=return
C	net/minecraft/world/entity/EquipmentUser	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/ExperienceOrb	public	net/minecraft/world/entity/Entity	-	-	common
C	net/minecraft/world/entity/InsideBlockEffectApplier	public,abstract,interface	java/lang/Object	-	-	common
F	net/minecraft/world/entity/InsideBlockEffectApplier	NOOP	Lnet/minecraft/world/entity/InsideBlockEffectApplier;	public,static,final	-
M	net/minecraft/world/entity/InsideBlockEffectApplier	apply	(Lnet/minecraft/world/entity/InsideBlockEffectType;)V	public,abstract	-	params=type
C	net/minecraft/world/entity/InsideBlockEffectApplier$StepBasedCollector	public,static	java/lang/Object	net/minecraft/world/entity/InsideBlockEffectApplier	-	common	outer=net/minecraft/world/entity/InsideBlockEffectApplier
C	net/minecraft/world/entity/InsideBlockEffectType	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/InsideBlockEffectType;>;	common
F	net/minecraft/world/entity/InsideBlockEffectType	EXTINGUISH	Lnet/minecraft/world/entity/InsideBlockEffectType;	public,static,final,enum	-
C	net/minecraft/world/entity/InterpolationHandler	public	java/lang/Object	-	-	common
M	net/minecraft/world/entity/InterpolationHandler	<init>	(Lnet/minecraft/world/entity/Entity;I)V	public	-	params=entity,interpolationSteps
M	net/minecraft/world/entity/InterpolationHandler	hasActiveInterpolation	()Z	public	-
M	net/minecraft/world/entity/InterpolationHandler	interpolateTo	(Lnet/minecraft/world/phys/Vec3;FF)V	public	-	params=position,yRot,xRot
M	net/minecraft/world/entity/InterpolationHandler	xRot	()F	public	-
M	net/minecraft/world/entity/InterpolationHandler	yRot	()F	public	-
C	net/minecraft/world/entity/ItemOwner	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/entity/ItemOwner	level	()Lnet/minecraft/world/level/Level;	public,abstract	-
M	net/minecraft/world/entity/ItemOwner	position	()Lnet/minecraft/world/phys/Vec3;	public,abstract	-
C	net/minecraft/world/entity/Leashable	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/entity/Leashable	getLeashHolder	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/world/entity/Leashable	isLeashed	()Z	public	-
C	net/minecraft/world/entity/LivingEntity	public,abstract	net/minecraft/world/entity/Entity	net/minecraft/world/entity/Attackable,net/minecraft/world/waypoints/WaypointTransmitter	-	common
F	net/minecraft/world/entity/LivingEntity	hurtTime	I	public	-
F	net/minecraft/world/entity/LivingEntity	xxa	F	public	-
F	net/minecraft/world/entity/LivingEntity	yBodyRot	F	public	-
F	net/minecraft/world/entity/LivingEntity	yBodyRotO	F	public	-
F	net/minecraft/world/entity/LivingEntity	yHeadRot	F	public	-
F	net/minecraft/world/entity/LivingEntity	yHeadRotO	F	public	-
F	net/minecraft/world/entity/LivingEntity	zza	F	public	-
M	net/minecraft/world/entity/LivingEntity	canStandOnFluid	(Lnet/minecraft/world/level/material/FluidState;)Z	public	-	params=fluid
M	net/minecraft/world/entity/LivingEntity	getDimensions	(Lnet/minecraft/world/entity/Pose;)Lnet/minecraft/world/entity/EntityDimensions;	public,final	-	params=pose
M	net/minecraft/world/entity/LivingEntity	getItemInHand	(Lnet/minecraft/world/InteractionHand;)Lnet/minecraft/world/item/ItemStack;	public	-	params=hand
M	net/minecraft/world/entity/LivingEntity	getMainHandItem	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/entity/LivingEntity	getYHeadRot	()F	public	-
M	net/minecraft/world/entity/LivingEntity	hasInfiniteMaterials	()Z	public	-
M	net/minecraft/world/entity/LivingEntity	isAlive	()Z	public	-
M	net/minecraft/world/entity/LivingEntity	isFallFlying	()Z	public	-
M	net/minecraft/world/entity/LivingEntity	isSleeping	()Z	public	-
M	net/minecraft/world/entity/LivingEntity	isUsingItem	()Z	public	-
M	net/minecraft/world/entity/LivingEntity	setItemInHand	(Lnet/minecraft/world/InteractionHand;Lnet/minecraft/world/item/ItemStack;)V	public	-	params=hand,itemStack
M	net/minecraft/world/entity/LivingEntity	setSleepingPos	(Lnet/minecraft/core/BlockPos;)V	public	-	params=bedPosition
M	net/minecraft/world/entity/LivingEntity	setYHeadRot	(F)V	public	-	params=yHeadRot
M	net/minecraft/world/entity/LivingEntity	swing	(Lnet/minecraft/world/InteractionHand;)V	public	-	params=hand
C	net/minecraft/world/entity/Mob	public,abstract	net/minecraft/world/entity/LivingEntity	net/minecraft/world/entity/Targeting,net/minecraft/world/entity/EquipmentUser,net/minecraft/world/entity/Leashable	-	common
M	net/minecraft/world/entity/Mob	getControllingPassenger	()Lnet/minecraft/world/entity/LivingEntity;	public	-	nullable=return
M	net/minecraft/world/entity/Mob	getNavigation	()Lnet/minecraft/world/entity/ai/navigation/PathNavigation;	public	-
C	net/minecraft/world/entity/MobCategory	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/entity/MobCategory;>;Lnet/minecraft/util/StringRepresentable;	common
F	net/minecraft/world/entity/MobCategory	MISC	Lnet/minecraft/world/entity/MobCategory;	public,static,final,enum	-
C	net/minecraft/world/entity/MoverType	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/MoverType;>;	common
F	net/minecraft/world/entity/MoverType	PLAYER	Lnet/minecraft/world/entity/MoverType;	public,static,final,enum	-
C	net/minecraft/world/entity/PathfinderMob	public,abstract	net/minecraft/world/entity/Mob	-	-	common
C	net/minecraft/world/entity/Pose	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/entity/Pose;>;Lnet/minecraft/util/StringRepresentable;	common
F	net/minecraft/world/entity/Pose	SLEEPING	Lnet/minecraft/world/entity/Pose;	public,static,final,enum	-
F	net/minecraft/world/entity/Pose	STANDING	Lnet/minecraft/world/entity/Pose;	public,static,final,enum	-
C	net/minecraft/world/entity/PositionMoveRotation	public,final,record	java/lang/Record	-	-	common	components=position,deltaMovement,yRot,xRot
M	net/minecraft/world/entity/PositionMoveRotation	<init>	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;FF)V	public	-	params=position,deltaMovement,yRot,xRot
C	net/minecraft/world/entity/Relative	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/Relative;>;	common
F	net/minecraft/world/entity/Relative	DELTA	Ljava/util/Set;	public,static,final	Ljava/util/Set<Lnet/minecraft/world/entity/Relative;>;
F	net/minecraft/world/entity/Relative	ROTATION	Ljava/util/Set;	public,static,final	Ljava/util/Set<Lnet/minecraft/world/entity/Relative;>;
F	net/minecraft/world/entity/Relative	Z	Lnet/minecraft/world/entity/Relative;	public,static,final,enum	-
C	net/minecraft/world/entity/SlotProvider	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/Targeting	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/TraceableEntity	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/entity/TraceableEntity	getOwner	()Lnet/minecraft/world/entity/Entity;	public,abstract	-	nullable=return
C	net/minecraft/world/entity/ai/navigation/GroundPathNavigation	public	net/minecraft/world/entity/ai/navigation/PathNavigation	-	-	common
C	net/minecraft/world/entity/ai/navigation/PathNavigation	public,abstract	java/lang/Object	-	-	common
C	net/minecraft/world/entity/boss/enderdragon/EndCrystal	public	net/minecraft/world/entity/Entity	-	-	common
C	net/minecraft/world/entity/boss/wither/WitherBoss	public	net/minecraft/world/entity/monster/Monster	net/minecraft/world/entity/monster/RangedAttackMob	-	common
C	net/minecraft/world/entity/decoration/ArmorStand	public	net/minecraft/world/entity/LivingEntity	-	-	common
M	net/minecraft/world/entity/decoration/ArmorStand	<init>	(Lnet/minecraft/world/level/Level;DDD)V	public	-	params=level,x,y,z
C	net/minecraft/world/entity/decoration/BlockAttachedEntity	public,abstract	net/minecraft/world/entity/Entity	-	-	common
M	net/minecraft/world/entity/decoration/BlockAttachedEntity	dropItem	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/entity/Entity;)V	public,abstract	-	params=level,causedBy	nullable=causedBy
M	net/minecraft/world/entity/decoration/BlockAttachedEntity	getPos	()Lnet/minecraft/core/BlockPos;	public	-
C	net/minecraft/world/entity/decoration/HangingEntity	public,abstract	net/minecraft/world/entity/decoration/BlockAttachedEntity	-	-	common
M	net/minecraft/world/entity/decoration/HangingEntity	getDirection	()Lnet/minecraft/core/Direction;	public	-
C	net/minecraft/world/entity/decoration/ItemFrame	public	net/minecraft/world/entity/decoration/HangingEntity	-	-	common
M	net/minecraft/world/entity/decoration/ItemFrame	getRotation	()I	public	-
M	net/minecraft/world/entity/decoration/ItemFrame	hasFramedMap	()Z	public	-
M	net/minecraft/world/entity/decoration/ItemFrame	setRotation	(I)V	public	-	params=rotation
C	net/minecraft/world/entity/decoration/LeashFenceKnotEntity	public	net/minecraft/world/entity/decoration/BlockAttachedEntity	-	-	common
C	net/minecraft/world/entity/item/FallingBlockEntity	public	net/minecraft/world/entity/Entity	-	-	common
F	net/minecraft/world/entity/item/FallingBlockEntity	dropItem	Z	public	-
M	net/minecraft/world/entity/item/FallingBlockEntity	getBlockState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/minecraft/world/entity/item/ItemEntity	public	net/minecraft/world/entity/Entity	net/minecraft/world/entity/TraceableEntity	-	common
M	net/minecraft/world/entity/item/ItemEntity	<init>	(Lnet/minecraft/world/level/Level;DDDLnet/minecraft/world/item/ItemStack;)V	public	-	params=level,x,y,z,itemStack
M	net/minecraft/world/entity/item/ItemEntity	<init>	(Lnet/minecraft/world/level/Level;DDDLnet/minecraft/world/item/ItemStack;DDD)V	public	-	params=level,x,y,z,itemStack,deltaX,deltaY,deltaZ
M	net/minecraft/world/entity/item/ItemEntity	getItem	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/entity/item/ItemEntity	setDefaultPickUpDelay	()V	public	-
C	net/minecraft/world/entity/item/PrimedTnt	public	net/minecraft/world/entity/Entity	net/minecraft/world/entity/TraceableEntity	-	common
M	net/minecraft/world/entity/item/PrimedTnt	getBlockState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/minecraft/world/entity/monster/Enemy	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/monster/Monster	public,abstract	net/minecraft/world/entity/PathfinderMob	net/minecraft/world/entity/monster/Enemy	-	common
M	net/minecraft/world/entity/monster/Monster	isPreventingPlayerRest	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/entity/player/Player;)Z	public	-	params=level,player
C	net/minecraft/world/entity/monster/RangedAttackMob	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/entity/player/Abilities	public	java/lang/Object	-	-	common
F	net/minecraft/world/entity/player/Abilities	flying	Z	public	-
F	net/minecraft/world/entity/player/Abilities	instabuild	Z	public	-
C	net/minecraft/world/entity/player/Input	public,final,record	java/lang/Record	-	-	common	components=forward,backward,left,right,jump,shift,sprint
M	net/minecraft/world/entity/player/Input	backward	()Z	public	-
M	net/minecraft/world/entity/player/Input	forward	()Z	public	-
M	net/minecraft/world/entity/player/Input	jump	()Z	public	-
M	net/minecraft/world/entity/player/Input	left	()Z	public	-
M	net/minecraft/world/entity/player/Input	right	()Z	public	-
M	net/minecraft/world/entity/player/Input	shift	()Z	public	-
M	net/minecraft/world/entity/player/Input	sprint	()Z	public	-
C	net/minecraft/world/entity/player/Inventory	public	java/lang/Object	net/minecraft/world/Container,net/minecraft/world/Nameable	-	common
M	net/minecraft/world/entity/player/Inventory	findSlotMatchingItem	(Lnet/minecraft/world/item/ItemStack;)I	public	-	params=itemStack
M	net/minecraft/world/entity/player/Inventory	getFreeSlot	()I	public	-
M	net/minecraft/world/entity/player/Inventory	getItem	(I)Lnet/minecraft/world/item/ItemStack;	public	-	params=slot
M	net/minecraft/world/entity/player/Inventory	getSuitableHotbarSlot	()I	public	-
M	net/minecraft/world/entity/player/Inventory	placeItemBackInInventory	(Lnet/minecraft/world/item/ItemStack;)V	public	-	params=itemStack
M	net/minecraft/world/entity/player/Inventory	setItem	(ILnet/minecraft/world/item/ItemStack;)V	public	-	params=slot,itemStack
M	net/minecraft/world/entity/player/Inventory	setSelectedSlot	(I)V	public	-	params=selected
C	net/minecraft/world/entity/player/Player	public,abstract	net/minecraft/world/entity/Avatar	net/minecraft/world/entity/ContainerUser	-	common
F	net/minecraft/world/entity/player/Player	containerMenu	Lnet/minecraft/world/inventory/AbstractContainerMenu;	public	-
F	net/minecraft/world/entity/player/Player	inventoryMenu	Lnet/minecraft/world/inventory/InventoryMenu;	public,final	-
M	net/minecraft/world/entity/player/Player	awardStat	(Lnet/minecraft/resources/Identifier;)V	public	-	params=location
M	net/minecraft/world/entity/player/Player	awardStat	(Lnet/minecraft/stats/Stat;)V	public	(Lnet/minecraft/stats/Stat<*>;)V	params=stat
M	net/minecraft/world/entity/player/Player	blockActionRestricted	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/GameType;)Z	public	-	params=level,pos,gameType
M	net/minecraft/world/entity/player/Player	blockInteractionRange	()D	public	-
M	net/minecraft/world/entity/player/Player	canUseGameMasterBlocks	()Z	public	-
M	net/minecraft/world/entity/player/Player	causeFoodExhaustion	(F)V	public	-	params=amount
M	net/minecraft/world/entity/player/Player	closeContainer	()V	protected	-
M	net/minecraft/world/entity/player/Player	drop	(Lnet/minecraft/world/item/ItemStack;Z)Lnet/minecraft/world/entity/item/ItemEntity;	public	-	params=itemStack,thrownFromHand	nullable=return
M	net/minecraft/world/entity/player/Player	getAbilities	()Lnet/minecraft/world/entity/player/Abilities;	public	-
M	net/minecraft/world/entity/player/Player	getCooldowns	()Lnet/minecraft/world/item/ItemCooldowns;	public	-
M	net/minecraft/world/entity/player/Player	getInventory	()Lnet/minecraft/world/entity/player/Inventory;	public	-
M	net/minecraft/world/entity/player/Player	getPlainTextName	()Ljava/lang/String;	public	-
M	net/minecraft/world/entity/player/Player	getSleepTimer	()I	public	-
M	net/minecraft/world/entity/player/Player	hasCorrectToolForDrops	(Lnet/minecraft/world/level/block/state/BlockState;)Z	public	-	params=state
M	net/minecraft/world/entity/player/Player	hasInfiniteMaterials	()Z	public	-
M	net/minecraft/world/entity/player/Player	isCreative	()Z	public	-
M	net/minecraft/world/entity/player/Player	isLocalPlayer	()Z	public	-
M	net/minecraft/world/entity/player/Player	isSecondaryUseActive	()Z	public	-
M	net/minecraft/world/entity/player/Player	isSpectator	()Z	public	-
M	net/minecraft/world/entity/player/Player	isTextFilteringEnabled	()Z	public	-
M	net/minecraft/world/entity/player/Player	mayBuild	()Z	public	-
M	net/minecraft/world/entity/player/Player	permissions	()Lnet/minecraft/server/permissions/PermissionSet;	public	-
M	net/minecraft/world/entity/player/Player	resetStat	(Lnet/minecraft/stats/Stat;)V	public	(Lnet/minecraft/stats/Stat<*>;)V	params=stat
M	net/minecraft/world/entity/player/Player	sendOverlayMessage	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/world/entity/player/Player	sendSystemMessage	(Lnet/minecraft/network/chat/Component;)V	public	-	params=message
M	net/minecraft/world/entity/player/Player	stopSleepInBed	(ZZ)V	public	-	params=forcefulWakeUp,updateLevelList
C	net/minecraft/world/entity/player/Player$BedSleepingProblem	public,static,final,record	java/lang/Record	-	-	common	outer=net/minecraft/world/entity/player/Player	components=message
M	net/minecraft/world/entity/player/Player$BedSleepingProblem	message	()Lnet/minecraft/network/chat/Component;	public	-	nullable=return
C	net/minecraft/world/entity/projectile/FireworkRocketEntity	public	net/minecraft/world/entity/projectile/Projectile	net/minecraft/world/entity/projectile/ItemSupplier	-	common
C	net/minecraft/world/entity/projectile/ItemSupplier	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/entity/projectile/ItemSupplier	getItem	()Lnet/minecraft/world/item/ItemStack;	public,abstract	-
C	net/minecraft/world/entity/projectile/Projectile	public,abstract	net/minecraft/world/entity/Entity	net/minecraft/world/entity/TraceableEntity	-	common
M	net/minecraft/world/entity/projectile/Projectile	getOwner	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/world/entity/projectile/Projectile	mayInteract	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/core/BlockPos;)Z	public	-	params=level,pos
M	net/minecraft/world/entity/projectile/Projectile	setOwner	(Lnet/minecraft/world/entity/Entity;)V	public	-	params=owner	nullable=owner
C	net/minecraft/world/entity/projectile/ProjectileUtil	public,final	java/lang/Object	-	-	common
C	net/minecraft/world/entity/projectile/ThrowableProjectile	public,abstract	net/minecraft/world/entity/projectile/Projectile	-	-	common
C	net/minecraft/world/entity/projectile/arrow/AbstractArrow	public,abstract	net/minecraft/world/entity/projectile/Projectile	-	-	common
M	net/minecraft/world/entity/projectile/arrow/AbstractArrow	getPickupItemStackOrigin	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/entity/projectile/arrow/AbstractArrow	isNoPhysics	()Z	public	-
M	net/minecraft/world/entity/projectile/arrow/AbstractArrow	lerpMotion	(Lnet/minecraft/world/phys/Vec3;)V	public	-	params=movement
C	net/minecraft/world/entity/projectile/arrow/Arrow	public	net/minecraft/world/entity/projectile/arrow/AbstractArrow	-	-	common
M	net/minecraft/world/entity/projectile/arrow/Arrow	<init>	(Lnet/minecraft/world/level/Level;DDDLnet/minecraft/world/item/ItemStack;Lnet/minecraft/world/item/ItemStack;)V	public	-	params=level,x,y,z,pickupItemStack,firedFromWeapon	nullable=firedFromWeapon
C	net/minecraft/world/entity/projectile/hurtingprojectile/AbstractHurtingProjectile	public,abstract	net/minecraft/world/entity/projectile/Projectile	-	-	common
C	net/minecraft/world/entity/projectile/hurtingprojectile/Fireball	public,abstract	net/minecraft/world/entity/projectile/hurtingprojectile/AbstractHurtingProjectile	net/minecraft/world/entity/projectile/ItemSupplier	-	common
C	net/minecraft/world/entity/projectile/hurtingprojectile/SmallFireball	public	net/minecraft/world/entity/projectile/hurtingprojectile/Fireball	-	-	common
C	net/minecraft/world/entity/projectile/hurtingprojectile/windcharge/AbstractWindCharge	public,abstract	net/minecraft/world/entity/projectile/hurtingprojectile/AbstractHurtingProjectile	net/minecraft/world/entity/projectile/ItemSupplier	-	common
C	net/minecraft/world/entity/projectile/hurtingprojectile/windcharge/WindCharge	public	net/minecraft/world/entity/projectile/hurtingprojectile/windcharge/AbstractWindCharge	-	-	common
C	net/minecraft/world/entity/projectile/throwableitemprojectile/Snowball	public	net/minecraft/world/entity/projectile/throwableitemprojectile/ThrowableItemProjectile	-	-	common
M	net/minecraft/world/entity/projectile/throwableitemprojectile/Snowball	<init>	(Lnet/minecraft/world/level/Level;DDDLnet/minecraft/world/item/ItemStack;)V	public	-	params=level,x,y,z,itemStack
C	net/minecraft/world/entity/projectile/throwableitemprojectile/ThrowableItemProjectile	public,abstract	net/minecraft/world/entity/projectile/ThrowableProjectile	net/minecraft/world/entity/projectile/ItemSupplier	-	common
C	net/minecraft/world/entity/vehicle/VehicleEntity	public,abstract	net/minecraft/world/entity/Entity	-	-	common
C	net/minecraft/world/entity/vehicle/boat/AbstractBoat	public,abstract	net/minecraft/world/entity/vehicle/VehicleEntity	net/minecraft/world/entity/Leashable	-	common
C	net/minecraft/world/entity/vehicle/boat/AbstractBoat$Status	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/entity/vehicle/boat/AbstractBoat$Status;>;	common	outer=net/minecraft/world/entity/vehicle/boat/AbstractBoat
F	net/minecraft/world/entity/vehicle/boat/AbstractBoat$Status	UNDER_WATER	Lnet/minecraft/world/entity/vehicle/boat/AbstractBoat$Status;	public,static,final,enum	-
C	net/minecraft/world/entity/vehicle/minecart/AbstractMinecart	public,abstract	net/minecraft/world/entity/vehicle/VehicleEntity	-	-	common
C	net/minecraft/world/flag/FeatureElement	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/flag/FeatureFlagSet	public,final	java/lang/Object	-	-	common
C	net/minecraft/world/inventory/AbstractContainerMenu	public,abstract	java/lang/Object	-	-	common
F	net/minecraft/world/inventory/AbstractContainerMenu	containerId	I	public,final	-
F	net/minecraft/world/inventory/AbstractContainerMenu	slots	Lnet/minecraft/core/NonNullList;	public,final	Lnet/minecraft/core/NonNullList<Lnet/minecraft/world/inventory/Slot;>;
M	net/minecraft/world/inventory/AbstractContainerMenu	getCarried	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/inventory/AbstractContainerMenu	setCarried	(Lnet/minecraft/world/item/ItemStack;)V	public	-	params=carried
C	net/minecraft/world/inventory/AbstractCraftingMenu	public,abstract	net/minecraft/world/inventory/RecipeBookMenu	-	-	common
C	net/minecraft/world/inventory/AnvilMenu	public	net/minecraft/world/inventory/ItemCombinerMenu	-	-	common
C	net/minecraft/world/inventory/ContainerInput	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/inventory/ContainerInput;>;	common
F	net/minecraft/world/inventory/ContainerInput	SWAP	Lnet/minecraft/world/inventory/ContainerInput;	public,static,final,enum	-
C	net/minecraft/world/inventory/InventoryMenu	public	net/minecraft/world/inventory/AbstractCraftingMenu	-	-	common
F	net/minecraft/world/inventory/InventoryMenu	USE_ROW_SLOT_START	I	public,static,final	-	const=36
C	net/minecraft/world/inventory/ItemCombinerMenu	public,abstract	net/minecraft/world/inventory/AbstractContainerMenu	-	-	common
C	net/minecraft/world/inventory/MenuConstructor	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/inventory/RecipeBookMenu	public,abstract	net/minecraft/world/inventory/AbstractContainerMenu	-	-	common
C	net/minecraft/world/inventory/Slot	public	java/lang/Object	-	-	common
F	net/minecraft/world/inventory/Slot	container	Lnet/minecraft/world/Container;	public,final	-
M	net/minecraft/world/inventory/Slot	getContainerSlot	()I	public	-
M	net/minecraft/world/inventory/Slot	getItem	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/inventory/Slot	mayPlace	(Lnet/minecraft/world/item/ItemStack;)Z	public	-	params=itemStack
C	net/minecraft/world/item/AxeItem	public	net/minecraft/world/item/Item	-	-	common
F	net/minecraft/world/item/AxeItem	STRIPPABLES	Ljava/util/Map;	protected,static,final	Ljava/util/Map<Lnet/minecraft/world/level/block/Block;Lnet/minecraft/world/level/block/Block;>;
M	net/minecraft/world/item/AxeItem	<init>	(Lnet/minecraft/world/item/ToolMaterial;FFLnet/minecraft/world/item/Item$Properties;)V	public	-	params=material,attackDamageBaseline,attackSpeedBaseline,properties
C	net/minecraft/world/item/BlockItem	public	net/minecraft/world/item/Item	-	-	common
M	net/minecraft/world/item/BlockItem	getBlock	()Lnet/minecraft/world/level/block/Block;	public	-
C	net/minecraft/world/item/BrushItem	public	net/minecraft/world/item/Item	-	-	common
C	net/minecraft/world/item/BucketItem	public	net/minecraft/world/item/Item	net/minecraft/world/item/DispensibleContainerItem	-	common
M	net/minecraft/world/item/BucketItem	getEmptySuccessItem	(Lnet/minecraft/world/item/ItemStack;Lnet/minecraft/world/entity/player/Player;)Lnet/minecraft/world/item/ItemStack;	public,static	-	params=itemStack,player
C	net/minecraft/world/item/DispensibleContainerItem	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/item/EnderEyeItem	public	net/minecraft/world/item/Item	-	-	common
C	net/minecraft/world/item/FireChargeItem	public	net/minecraft/world/item/Item	net/minecraft/world/item/ProjectileItem	-	common
C	net/minecraft/world/item/FlintAndSteelItem	public	net/minecraft/world/item/Item	-	-	common
C	net/minecraft/world/item/HoneycombItem	public	net/minecraft/world/item/Item	net/minecraft/world/item/SignApplicator	-	common
F	net/minecraft/world/item/HoneycombItem	WAX_OFF_BY_BLOCK	Ljava/util/function/Supplier;	public,static,final	Ljava/util/function/Supplier<Lcom/google/common/collect/BiMap<Lnet/minecraft/world/level/block/Block;Lnet/minecraft/world/level/block/Block;>;>;
C	net/minecraft/world/item/Item	public	java/lang/Object	net/minecraft/world/level/ItemLike,net/minecraft/world/flag/FeatureElement	-	common
C	net/minecraft/world/item/Item$Properties	public,static	java/lang/Object	-	-	common	outer=net/minecraft/world/item/Item
C	net/minecraft/world/item/ItemCooldowns	public	java/lang/Object	-	-	common
M	net/minecraft/world/item/ItemCooldowns	isOnCooldown	(Lnet/minecraft/world/item/ItemStack;)Z	public	-	params=item
C	net/minecraft/world/item/ItemInstance	public,abstract,interface	java/lang/Object	net/minecraft/core/TypedInstance,net/minecraft/core/component/DataComponentGetter	Ljava/lang/Object;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/item/Item;>;Lnet/minecraft/core/component/DataComponentGetter;	common
C	net/minecraft/world/item/ItemStack	public,final	java/lang/Object	net/minecraft/core/component/DataComponentHolder,net/minecraft/world/item/ItemInstance	-	common
F	net/minecraft/world/item/ItemStack	EMPTY	Lnet/minecraft/world/item/ItemStack;	public,static,final	-
M	net/minecraft/world/item/ItemStack	<init>	(Lnet/minecraft/world/level/ItemLike;)V	public	-	params=item
M	net/minecraft/world/item/ItemStack	<init>	(Lnet/minecraft/world/level/ItemLike;I)V	public	-	params=item,count
M	net/minecraft/world/item/ItemStack	applyComponents	(Lnet/minecraft/core/component/DataComponentMap;)V	public	-	params=components
M	net/minecraft/world/item/ItemStack	canDestroyBlock	(Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/entity/player/Player;)Z	public	-	params=state,level,pos,player
M	net/minecraft/world/item/ItemStack	consume	(ILnet/minecraft/world/entity/LivingEntity;)V	public	-	params=amount,owner	nullable=owner
M	net/minecraft/world/item/ItemStack	copy	()Lnet/minecraft/world/item/ItemStack;	public	-
M	net/minecraft/world/item/ItemStack	copyWithCount	(I)Lnet/minecraft/world/item/ItemStack;	public	-	params=count
M	net/minecraft/world/item/ItemStack	getCount	()I	public	-
M	net/minecraft/world/item/ItemStack	getItem	()Lnet/minecraft/world/item/Item;	public	-
M	net/minecraft/world/item/ItemStack	hurtAndBreak	(ILnet/minecraft/world/entity/LivingEntity;Lnet/minecraft/world/InteractionHand;)V	public	-	params=amount,owner,hand
M	net/minecraft/world/item/ItemStack	isEmpty	()Z	public	-
M	net/minecraft/world/item/ItemStack	isItemEnabled	(Lnet/minecraft/world/flag/FeatureFlagSet;)Z	public	-	params=enabledFeatures
M	net/minecraft/world/item/ItemStack	isSameItemSameComponents	(Lnet/minecraft/world/item/ItemStack;Lnet/minecraft/world/item/ItemStack;)Z	public,static	-	params=a,b
M	net/minecraft/world/item/ItemStack	mineBlock	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/entity/player/Player;)V	public	-	params=level,state,pos,owner
M	net/minecraft/world/item/ItemStack	set	(Lnet/minecraft/core/component/DataComponentType;Ljava/lang/Object;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/core/component/DataComponentType<TT;>;TT;)TT;	params=type,value	nullable=return,value
M	net/minecraft/world/item/ItemStack	setCount	(I)V	public	-	params=count
M	net/minecraft/world/item/ItemStack	useOn	(Lnet/minecraft/world/item/context/UseOnContext;)Lnet/minecraft/world/InteractionResult;	public	-	params=context
C	net/minecraft/world/item/Items	public	java/lang/Object	-	-	common
F	net/minecraft/world/item/Items	ARROW	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	COAL	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	FILLED_MAP	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	GUNPOWDER	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	LEAD	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	SNOWBALL	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	SOUL_SAND	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	WIND_CHARGE	Lnet/minecraft/world/item/Item;	public,static,final	-
F	net/minecraft/world/item/Items	WITHER_SKELETON_SKULL	Lnet/minecraft/world/item/Item;	public,static,final	-
C	net/minecraft/world/item/LeadItem	public	net/minecraft/world/item/Item	-	-	common
C	net/minecraft/world/item/MapItem	public	net/minecraft/world/item/Item	-	-	common
M	net/minecraft/world/item/MapItem	renderBiomePreviewMap	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/item/ItemStack;)V	public,static	-	params=level,mapItemStack
C	net/minecraft/world/item/ProjectileItem	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/item/ShearsItem	public	net/minecraft/world/item/Item	-	-	common
C	net/minecraft/world/item/SignApplicator	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/item/SolidBucketItem	public	net/minecraft/world/item/BlockItem	net/minecraft/world/item/DispensibleContainerItem	-	common
C	net/minecraft/world/item/ToolMaterial	public,final,record	java/lang/Record	-	-	common	components=incorrectBlocksForDrops,durability,speed,attackDamageBonus,enchantmentValue,repairItems
C	net/minecraft/world/item/component/BlockItemStateProperties	public,final,record	java/lang/Record	net/minecraft/world/item/component/TooltipProvider	-	common	components=properties
F	net/minecraft/world/item/component/BlockItemStateProperties	EMPTY	Lnet/minecraft/world/item/component/BlockItemStateProperties;	public,static,final	-
M	net/minecraft/world/item/component/BlockItemStateProperties	apply	(Lnet/minecraft/world/level/block/state/BlockState;)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=state
C	net/minecraft/world/item/component/BlocksAttacks	public,final,record	java/lang/Record	-	-	common	components=blockDelaySeconds,disableCooldownScale,damageReductions,itemDamage,bypassedBy,blockSound,disableSound
C	net/minecraft/world/item/component/Consumable	public,final,record	java/lang/Record	-	-	common	components=consumeSeconds,animation,sound,hasConsumeParticles,onConsumeEffects
C	net/minecraft/world/item/component/PiercingWeapon	public,final,record	java/lang/Record	-	-	common	components=dealsKnockback,dismounts,sound,hitSound
C	net/minecraft/world/item/component/TooltipProvider	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/item/component/TypedEntityData	public,final	java/lang/Object	net/minecraft/world/item/component/TooltipProvider	<IdType:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/item/component/TooltipProvider;	common
M	net/minecraft/world/item/component/TypedEntityData	loadInto	(Lnet/minecraft/world/level/block/entity/BlockEntity;Lnet/minecraft/core/HolderLookup$Provider;)Z	public	-	params=blockEntity,registries
M	net/minecraft/world/item/component/TypedEntityData	type	()Ljava/lang/Object;	public	()TIdType;
C	net/minecraft/world/item/context/UseOnContext	public	java/lang/Object	-	-	common
M	net/minecraft/world/item/context/UseOnContext	<init>	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/InteractionHand;Lnet/minecraft/world/phys/BlockHitResult;)V	public	-	params=player,hand,hitResult
C	net/minecraft/world/level/BlockAndLightGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockGetter	-	common
M	net/minecraft/world/level/BlockAndLightGetter	canSeeSky	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/world/level/BlockAndLightGetter	getLightEngine	()Lnet/minecraft/world/level/lighting/LevelLightEngine;	public,abstract	-
C	net/minecraft/world/level/BlockGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/LevelHeightAccessor	-	common
M	net/minecraft/world/level/BlockGetter	clip	(Lnet/minecraft/world/level/ClipContext;)Lnet/minecraft/world/phys/BlockHitResult;	public	-	params=c
M	net/minecraft/world/level/BlockGetter	getBlockEntity	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/entity/BlockEntity;	public,abstract	-	params=pos	nullable=return
M	net/minecraft/world/level/BlockGetter	getBlockState	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/state/BlockState;	public,abstract	-	params=pos
M	net/minecraft/world/level/BlockGetter	getFluidState	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/material/FluidState;	public,abstract	-	params=pos
C	net/minecraft/world/level/BlockGetter$BlockStepVisitor	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/level/BlockGetter
M	net/minecraft/world/level/BlockGetter$BlockStepVisitor	visit	(Lnet/minecraft/core/BlockPos;I)Z	public,abstract	-	params=pos,iteration
C	net/minecraft/world/level/CardinalLighting	public,final,record	java/lang/Record	-	-	common	components=down,up,north,south,west,east
M	net/minecraft/world/level/CardinalLighting	down	()F	public	-
M	net/minecraft/world/level/CardinalLighting	east	()F	public	-
M	net/minecraft/world/level/CardinalLighting	north	()F	public	-
M	net/minecraft/world/level/CardinalLighting	south	()F	public	-
M	net/minecraft/world/level/CardinalLighting	up	()F	public	-
M	net/minecraft/world/level/CardinalLighting	west	()F	public	-
C	net/minecraft/world/level/ChunkPos	public,final,record	java/lang/Record	-	-	common	components=x,z
M	net/minecraft/world/level/ChunkPos	<init>	(II)V	public	-	params=x,z
M	net/minecraft/world/level/ChunkPos	equals	(Ljava/lang/Object;)Z	public,final	-	params=o
M	net/minecraft/world/level/ChunkPos	getX	(J)I	public,static	-	params=pos
M	net/minecraft/world/level/ChunkPos	getZ	(J)I	public,static	-	params=pos
M	net/minecraft/world/level/ChunkPos	pack	()J	public	-
M	net/minecraft/world/level/ChunkPos	pack	(II)J	public,static	-	params=x,z
M	net/minecraft/world/level/ChunkPos	x	()I	public	-
M	net/minecraft/world/level/ChunkPos	z	()I	public	-
C	net/minecraft/world/level/ClipContext	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/ClipContext	<init>	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/level/ClipContext$Block;Lnet/minecraft/world/level/ClipContext$Fluid;Lnet/minecraft/world/entity/Entity;)V	public	-	params=from,to,block,fluid,entity
M	net/minecraft/world/level/ClipContext	<init>	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/level/ClipContext$Block;Lnet/minecraft/world/level/ClipContext$Fluid;Lnet/minecraft/world/phys/shapes/CollisionContext;)V	public	-	params=from,to,block,fluid,collisionContext
M	net/minecraft/world/level/ClipContext	getFrom	()Lnet/minecraft/world/phys/Vec3;	public	-
C	net/minecraft/world/level/ClipContext$Block	public,static,final,enum	java/lang/Enum	net/minecraft/world/level/ClipContext$ShapeGetter	Ljava/lang/Enum<Lnet/minecraft/world/level/ClipContext$Block;>;Lnet/minecraft/world/level/ClipContext$ShapeGetter;	common	outer=net/minecraft/world/level/ClipContext
F	net/minecraft/world/level/ClipContext$Block	COLLIDER	Lnet/minecraft/world/level/ClipContext$Block;	public,static,final,enum	-
F	net/minecraft/world/level/ClipContext$Block	OUTLINE	Lnet/minecraft/world/level/ClipContext$Block;	public,static,final,enum	-
C	net/minecraft/world/level/ClipContext$Fluid	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/ClipContext$Fluid;>;	common	outer=net/minecraft/world/level/ClipContext
F	net/minecraft/world/level/ClipContext$Fluid	NONE	Lnet/minecraft/world/level/ClipContext$Fluid;	public,static,final,enum	-
F	net/minecraft/world/level/ClipContext$Fluid	WATER	Lnet/minecraft/world/level/ClipContext$Fluid;	public,static,final,enum	-
C	net/minecraft/world/level/ClipContext$ShapeGetter	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/level/ClipContext
C	net/minecraft/world/level/CollisionGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockGetter	-	common
M	net/minecraft/world/level/CollisionGetter	getCollisions	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;)Ljava/lang/Iterable;	public	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;)Ljava/lang/Iterable<Lnet/minecraft/world/phys/shapes/VoxelShape;>;	params=source,box	nullable=source
M	net/minecraft/world/level/CollisionGetter	getWorldBorder	()Lnet/minecraft/world/level/border/WorldBorder;	public,abstract	-
M	net/minecraft/world/level/CollisionGetter	isUnobstructed	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/shapes/VoxelShape;)Z	public	-	params=source,shape	nullable=source
C	net/minecraft/world/level/CommonLevelAccessor	public,abstract,interface	java/lang/Object	net/minecraft/world/level/LevelReader,net/minecraft/world/level/LevelSimulatedRW,net/minecraft/world/level/EntityGetter	-	common
M	net/minecraft/world/level/CommonLevelAccessor	isUnobstructed	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/shapes/VoxelShape;)Z	public	-	params=source,shape	nullable=source
C	net/minecraft/world/level/CustomSpawner	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/EmptyBlockGetter	public,final,enum	java/lang/Enum	net/minecraft/world/level/BlockGetter	Ljava/lang/Enum<Lnet/minecraft/world/level/EmptyBlockGetter;>;Lnet/minecraft/world/level/BlockGetter;	common
F	net/minecraft/world/level/EmptyBlockGetter	INSTANCE	Lnet/minecraft/world/level/EmptyBlockGetter;	public,static,final,enum	-
C	net/minecraft/world/level/EntityGetter	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/EntityGetter	getEntities	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;)Ljava/util/List;	public	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;)Ljava/util/List<Lnet/minecraft/world/entity/Entity;>;	params=except,bb	nullable=except
M	net/minecraft/world/level/EntityGetter	getEntities	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Ljava/util/List;	public,abstract	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-Lnet/minecraft/world/entity/Entity;>;)Ljava/util/List<Lnet/minecraft/world/entity/Entity;>;	params=except,bb,selector	nullable=except
M	net/minecraft/world/level/EntityGetter	getEntities	(Lnet/minecraft/world/level/entity/EntityTypeTest;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Ljava/util/List;	public,abstract	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-TT;>;)Ljava/util/List<TT;>;	params=type,bb,selector
M	net/minecraft/world/level/EntityGetter	getEntitiesOfClass	(Ljava/lang/Class;Lnet/minecraft/world/phys/AABB;)Ljava/util/List;	public	<T:Lnet/minecraft/world/entity/Entity;>(Ljava/lang/Class<TT;>;Lnet/minecraft/world/phys/AABB;)Ljava/util/List<TT;>;	params=baseClass,bb
M	net/minecraft/world/level/EntityGetter	getEntitiesOfClass	(Ljava/lang/Class;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Ljava/util/List;	public	<T:Lnet/minecraft/world/entity/Entity;>(Ljava/lang/Class<TT;>;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-TT;>;)Ljava/util/List<TT;>;	params=baseClass,bb,selector
M	net/minecraft/world/level/EntityGetter	isUnobstructed	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/shapes/VoxelShape;)Z	public	-	params=source,shape	nullable=source
M	net/minecraft/world/level/EntityGetter	players	()Ljava/util/List;	public,abstract	()Ljava/util/List<+Lnet/minecraft/world/entity/player/Player;>;
C	net/minecraft/world/level/Explosion	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/Explosion	center	()Lnet/minecraft/world/phys/Vec3;	public,abstract	-
M	net/minecraft/world/level/Explosion	getBlockInteraction	()Lnet/minecraft/world/level/Explosion$BlockInteraction;	public,abstract	-
M	net/minecraft/world/level/Explosion	getDirectSourceEntity	()Lnet/minecraft/world/entity/Entity;	public,abstract	-	nullable=return
M	net/minecraft/world/level/Explosion	getIndirectSourceEntity	()Lnet/minecraft/world/entity/LivingEntity;	public,abstract	-	nullable=return
M	net/minecraft/world/level/Explosion	level	()Lnet/minecraft/server/level/ServerLevel;	public,abstract	-
M	net/minecraft/world/level/Explosion	radius	()F	public,abstract	-
C	net/minecraft/world/level/Explosion$BlockInteraction	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/Explosion$BlockInteraction;>;	common	outer=net/minecraft/world/level/Explosion
F	net/minecraft/world/level/Explosion$BlockInteraction	DESTROY	Lnet/minecraft/world/level/Explosion$BlockInteraction;	public,static,final,enum	-
F	net/minecraft/world/level/Explosion$BlockInteraction	DESTROY_WITH_DECAY	Lnet/minecraft/world/level/Explosion$BlockInteraction;	public,static,final,enum	-
C	net/minecraft/world/level/ExplosionDamageCalculator	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/ExplosionDamageCalculator	<init>	()V	public	-
M	net/minecraft/world/level/ExplosionDamageCalculator	getBlockExplosionResistance	(Lnet/minecraft/world/level/Explosion;Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/material/FluidState;)Ljava/util/Optional;	public	(Lnet/minecraft/world/level/Explosion;Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/material/FluidState;)Ljava/util/Optional<Ljava/lang/Float;>;	params=explosion,level,pos,block,fluid
M	net/minecraft/world/level/ExplosionDamageCalculator	getEntityDamageAmount	(Lnet/minecraft/world/level/Explosion;Lnet/minecraft/world/entity/Entity;F)F	public	-	params=explosion,entity,exposure
M	net/minecraft/world/level/ExplosionDamageCalculator	getKnockbackMultiplier	(Lnet/minecraft/world/entity/Entity;)F	public	-	params=entity
M	net/minecraft/world/level/ExplosionDamageCalculator	shouldBlockExplode	(Lnet/minecraft/world/level/Explosion;Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;F)Z	public	-	params=explosion,level,pos,state,power
M	net/minecraft/world/level/ExplosionDamageCalculator	shouldDamageEntity	(Lnet/minecraft/world/level/Explosion;Lnet/minecraft/world/entity/Entity;)Z	public	-	params=explosion,entity
C	net/minecraft/world/level/GameType	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/GameType;>;Lnet/minecraft/util/StringRepresentable;	common
C	net/minecraft/world/level/ItemLike	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/Level	public,abstract	java/lang/Object	net/minecraft/world/level/LevelAccessor,java/lang/AutoCloseable	-	common
M	net/minecraft/world/level/Level	<init>	(Lnet/minecraft/world/level/storage/WritableLevelData;Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/core/RegistryAccess;Lnet/minecraft/core/Holder;ZZJI)V	protected	(Lnet/minecraft/world/level/storage/WritableLevelData;Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;Lnet/minecraft/core/RegistryAccess;Lnet/minecraft/core/Holder<Lnet/minecraft/world/level/dimension/DimensionType;>;ZZJI)V	params=levelData,dimension,registryAccess,dimensionTypeRegistration,isClientSide,isDebug,biomeZoomSeed,maxChainedNeighborUpdates
M	net/minecraft/world/level/Level	addParticle	(Lnet/minecraft/core/particles/ParticleOptions;DDDDDD)V	public	-	params=particle,x,y,z,xd,yd,zd
M	net/minecraft/world/level/Level	blockEntityChanged	(Lnet/minecraft/core/BlockPos;)V	public	-	params=pos
M	net/minecraft/world/level/Level	blockEvent	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;II)V	public	-	params=pos,block,b0,b1
M	net/minecraft/world/level/Level	canHaveWeather	()Z	public	-
M	net/minecraft/world/level/Level	close	()V	public	-	throws=java/io/IOException
M	net/minecraft/world/level/Level	damageSources	()Lnet/minecraft/world/damagesource/DamageSources;	public	-
M	net/minecraft/world/level/Level	dimension	()Lnet/minecraft/resources/ResourceKey;	public	()Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;
M	net/minecraft/world/level/Level	dimensionType	()Lnet/minecraft/world/level/dimension/DimensionType;	public	-
M	net/minecraft/world/level/Level	dimensionTypeRegistration	()Lnet/minecraft/core/Holder;	public	()Lnet/minecraft/core/Holder<Lnet/minecraft/world/level/dimension/DimensionType;>;
M	net/minecraft/world/level/Level	environmentAttributes	()Lnet/minecraft/world/attribute/EnvironmentAttributeReader;	public,bridge,synthetic	-
M	net/minecraft/world/level/Level	environmentAttributes	()Lnet/minecraft/world/attribute/EnvironmentAttributeSystem;	public,abstract	-
M	net/minecraft/world/level/Level	explode	(Lnet/minecraft/world/entity/Entity;DDDFLnet/minecraft/world/level/Level$ExplosionInteraction;)V	public	-	params=source,x,y,z,r,blockInteraction	nullable=source
M	net/minecraft/world/level/Level	explode	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/damagesource/DamageSource;Lnet/minecraft/world/level/ExplosionDamageCalculator;DDDFZLnet/minecraft/world/level/Level$ExplosionInteraction;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/util/random/WeightedList;Lnet/minecraft/core/Holder;)V	public,abstract	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/damagesource/DamageSource;Lnet/minecraft/world/level/ExplosionDamageCalculator;DDDFZLnet/minecraft/world/level/Level$ExplosionInteraction;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/core/particles/ParticleOptions;Lnet/minecraft/util/random/WeightedList<Lnet/minecraft/core/particles/ExplosionParticleInfo;>;Lnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;)V	params=source,damageSource,damageCalculator,x,y,z,r,fire,interactionType,smallExplosionParticles,largeExplosionParticles,blockParticles,explosionSound	nullable=source,damageSource,damageCalculator
M	net/minecraft/world/level/Level	explode	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/damagesource/DamageSource;Lnet/minecraft/world/level/ExplosionDamageCalculator;Lnet/minecraft/world/phys/Vec3;FZLnet/minecraft/world/level/Level$ExplosionInteraction;)V	public	-	params=source,damageSource,damageCalculator,boomPos,r,fire,blockInteraction	nullable=source,damageSource,damageCalculator
M	net/minecraft/world/level/Level	getBlockEntity	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/entity/BlockEntity;	public	-	params=pos	nullable=return
M	net/minecraft/world/level/Level	getBlockState	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=pos
M	net/minecraft/world/level/Level	getChunk	(II)Lnet/minecraft/world/level/chunk/LevelChunk;	public	-	params=chunkX,chunkZ
M	net/minecraft/world/level/Level	getEntities	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Ljava/util/List;	public	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-Lnet/minecraft/world/entity/Entity;>;)Ljava/util/List<Lnet/minecraft/world/entity/Entity;>;	params=except,bb,selector	nullable=except
M	net/minecraft/world/level/Level	getEntities	(Lnet/minecraft/world/level/entity/EntityTypeTest;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Ljava/util/List;	public	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-TT;>;)Ljava/util/List<TT;>;	params=type,bb,selector
M	net/minecraft/world/level/Level	getEntities	(Lnet/minecraft/world/level/entity/EntityTypeTest;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;Ljava/util/List;I)V	public	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-TT;>;Ljava/util/List<-TT;>;I)V	params=type,bb,selector,output,maxResults
M	net/minecraft/world/level/Level	getEntity	(I)Lnet/minecraft/world/entity/Entity;	public,abstract	-	params=id	nullable=return
M	net/minecraft/world/level/Level	getEntity	(Ljava/util/UUID;)Lnet/minecraft/world/entity/Entity;	public	-	params=uuid	nullable=return
M	net/minecraft/world/level/Level	getFluidState	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/material/FluidState;	public	-	params=pos
M	net/minecraft/world/level/Level	getLightEngine	()Lnet/minecraft/world/level/lighting/LevelLightEngine;	public	-
M	net/minecraft/world/level/Level	getRandom	()Lnet/minecraft/util/RandomSource;	public	-
M	net/minecraft/world/level/Level	getServer	()Lnet/minecraft/server/MinecraftServer;	public	-	nullable=return
M	net/minecraft/world/level/Level	getSkyDarken	()I	public	-
M	net/minecraft/world/level/Level	globalLevelEvent	(ILnet/minecraft/core/BlockPos;I)V	public	-	params=type,pos,data
M	net/minecraft/world/level/Level	hasEntities	(Lnet/minecraft/world/level/entity/EntityTypeTest;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate;)Z	public	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/level/entity/EntityTypeTest<Lnet/minecraft/world/entity/Entity;TT;>;Lnet/minecraft/world/phys/AABB;Ljava/util/function/Predicate<-TT;>;)Z	params=type,bb,selector
M	net/minecraft/world/level/Level	isClientSide	()Z	public	-
M	net/minecraft/world/level/Level	isLoaded	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/world/level/Level	isRaining	()Z	public	-
M	net/minecraft/world/level/Level	isRainingAt	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/world/level/Level	isThundering	()Z	public	-
M	net/minecraft/world/level/Level	mayInteract	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/BlockPos;)Z	public	-	params=entity,pos
M	net/minecraft/world/level/Level	noSave	()Z	public	-
M	net/minecraft/world/level/Level	playLocalSound	(DDDLnet/minecraft/sounds/SoundEvent;Lnet/minecraft/sounds/SoundSource;FFZ)V	public	-	params=x,y,z,sound,source,volume,pitch,distanceDelay
M	net/minecraft/world/level/Level	playSeededSound	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/core/Holder;Lnet/minecraft/sounds/SoundSource;FFJ)V	public,abstract	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;Lnet/minecraft/sounds/SoundSource;FFJ)V	params=except,x,y,z,sound,source,volume,pitch,seed	nullable=except
M	net/minecraft/world/level/Level	playSeededSound	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/sounds/SoundEvent;Lnet/minecraft/sounds/SoundSource;FFJ)V	public	-	params=except,x,y,z,sound,source,volume,pitch,seed	nullable=except
M	net/minecraft/world/level/Level	playSeededSound	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/Holder;Lnet/minecraft/sounds/SoundSource;FFJ)V	public,abstract	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/core/Holder<Lnet/minecraft/sounds/SoundEvent;>;Lnet/minecraft/sounds/SoundSource;FFJ)V	params=except,sourceEntity,sound,source,volume,pitch,seed	nullable=except
M	net/minecraft/world/level/Level	playSound	(Lnet/minecraft/world/entity/Entity;DDDLnet/minecraft/sounds/SoundEvent;Lnet/minecraft/sounds/SoundSource;FF)V	public	-	params=except,x,y,z,sound,source,volume,pitch	nullable=except
M	net/minecraft/world/level/Level	precipitationAt	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/biome/Biome$Precipitation;	public	-	params=pos
M	net/minecraft/world/level/Level	registryAccess	()Lnet/minecraft/core/RegistryAccess;	public	-
M	net/minecraft/world/level/Level	sendBlockUpdated	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/state/BlockState;I)V	public,abstract	-	params=pos,old,current,updateFlags
M	net/minecraft/world/level/Level	setBlock	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;I)Z	public	-	params=pos,blockState,updateFlags
M	net/minecraft/world/level/Level	setBlock	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;II)Z	public	-	params=pos,blockState,updateFlags,updateLimit
M	net/minecraft/world/level/Level	setBlockAndUpdate	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;)Z	public	-	params=pos,blockState
M	net/minecraft/world/level/Level	setBlockEntity	(Lnet/minecraft/world/level/block/entity/BlockEntity;)V	public	-	params=blockEntity
M	net/minecraft/world/level/Level	shouldTickBlocksAt	(J)Z	public	-	params=chunkPos
M	net/minecraft/world/level/Level	shouldTickBlocksAt	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/world/level/Level	tickRateManager	()Lnet/minecraft/world/TickRateManager;	public,abstract	-
M	net/minecraft/world/level/Level	updatePOIOnBlockStateChange	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/state/BlockState;)V	public	-	params=pos,oldState,newState
C	net/minecraft/world/level/Level$ExplosionInteraction	public,static,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/Level$ExplosionInteraction;>;Lnet/minecraft/util/StringRepresentable;	common	outer=net/minecraft/world/level/Level
F	net/minecraft/world/level/Level$ExplosionInteraction	BLOCK	Lnet/minecraft/world/level/Level$ExplosionInteraction;	public,static,final,enum	-
F	net/minecraft/world/level/Level$ExplosionInteraction	NONE	Lnet/minecraft/world/level/Level$ExplosionInteraction;	public,static,final,enum	-
F	net/minecraft/world/level/Level$ExplosionInteraction	TNT	Lnet/minecraft/world/level/Level$ExplosionInteraction;	public,static,final,enum	-
C	net/minecraft/world/level/LevelAccessor	public,abstract,interface	java/lang/Object	net/minecraft/world/level/CommonLevelAccessor,net/minecraft/world/level/ScheduledTickAccess	-	common
M	net/minecraft/world/level/LevelAccessor	addParticle	(Lnet/minecraft/core/particles/ParticleOptions;DDDDDD)V	public,abstract	-	params=particle,x,y,z,xd,yd,zd
M	net/minecraft/world/level/LevelAccessor	getDifficulty	()Lnet/minecraft/world/Difficulty;	public	-
M	net/minecraft/world/level/LevelAccessor	getGameTime	()J	public	-
M	net/minecraft/world/level/LevelAccessor	getRandom	()Lnet/minecraft/util/RandomSource;	public,abstract	-
M	net/minecraft/world/level/LevelAccessor	getServer	()Lnet/minecraft/server/MinecraftServer;	public,abstract	-	nullable=return
M	net/minecraft/world/level/LevelAccessor	levelEvent	(ILnet/minecraft/core/BlockPos;I)V	public	-	params=type,pos,data
M	net/minecraft/world/level/LevelAccessor	levelEvent	(Lnet/minecraft/world/entity/Entity;ILnet/minecraft/core/BlockPos;I)V	public,abstract	-	params=source,type,pos,data	nullable=source
M	net/minecraft/world/level/LevelAccessor	updateNeighborsAt	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;)V	public	-	params=pos,sourceBlock
C	net/minecraft/world/level/LevelHeightAccessor	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/LevelHeightAccessor	getMaxSectionY	()I	public	-
M	net/minecraft/world/level/LevelHeightAccessor	getMaxY	()I	public	-
M	net/minecraft/world/level/LevelHeightAccessor	getMinSectionY	()I	public	-
M	net/minecraft/world/level/LevelHeightAccessor	getMinY	()I	public,abstract	-
M	net/minecraft/world/level/LevelHeightAccessor	getSectionIndexFromSectionY	(I)I	public	-	params=sectionY
M	net/minecraft/world/level/LevelHeightAccessor	getSectionYFromSectionIndex	(I)I	public	-	params=sectionIndex
M	net/minecraft/world/level/LevelHeightAccessor	getSectionsCount	()I	public	-
M	net/minecraft/world/level/LevelHeightAccessor	isOutsideBuildHeight	(I)Z	public	-	params=blockY
C	net/minecraft/world/level/LevelReader	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockAndLightGetter,net/minecraft/world/level/CollisionGetter,net/minecraft/world/level/SignalGetter,net/minecraft/world/level/biome/BiomeManager$NoiseBiomeSource	-	common
M	net/minecraft/world/level/LevelReader	dimensionType	()Lnet/minecraft/world/level/dimension/DimensionType;	public,abstract	-
M	net/minecraft/world/level/LevelReader	enabledFeatures	()Lnet/minecraft/world/flag/FeatureFlagSet;	public,abstract	-
M	net/minecraft/world/level/LevelReader	environmentAttributes	()Lnet/minecraft/world/attribute/EnvironmentAttributeReader;	public,abstract	-
M	net/minecraft/world/level/LevelReader	getMinY	()I	public	-
M	net/minecraft/world/level/LevelReader	getSkyDarken	()I	public,abstract	-
M	net/minecraft/world/level/LevelReader	isClientSide	()Z	public,abstract	-
M	net/minecraft/world/level/LevelReader	isEmptyBlock	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
M	net/minecraft/world/level/LevelReader	registryAccess	()Lnet/minecraft/core/RegistryAccess;	public,abstract	-
C	net/minecraft/world/level/LevelSimulatedRW	public,abstract,interface	java/lang/Object	net/minecraft/world/level/LevelSimulatedReader,net/minecraft/world/level/LevelWriter	-	common
C	net/minecraft/world/level/LevelSimulatedReader	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/LevelWriter	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/LevelWriter	addFreshEntity	(Lnet/minecraft/world/entity/Entity;)Z	public	-	params=entity
M	net/minecraft/world/level/LevelWriter	destroyBlock	(Lnet/minecraft/core/BlockPos;Z)Z	public	-	params=pos,dropResources
M	net/minecraft/world/level/LevelWriter	setBlock	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;I)Z	public	-	params=pos,blockState,updateFlags
M	net/minecraft/world/level/LevelWriter	setBlock	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;II)Z	public,abstract	-	params=pos,blockState,updateFlags,updateLimit
C	net/minecraft/world/level/LightLayer	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/LightLayer;>;	common
F	net/minecraft/world/level/LightLayer	BLOCK	Lnet/minecraft/world/level/LightLayer;	public,static,final,enum	-
F	net/minecraft/world/level/LightLayer	SKY	Lnet/minecraft/world/level/LightLayer;	public,static,final,enum	-
C	net/minecraft/world/level/ScheduledTickAccess	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/ScheduledTickAccess	scheduleTick	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;ILnet/minecraft/world/ticks/TickPriority;)V	public	-	params=pos,type,tickDelay,priority
M	net/minecraft/world/level/ScheduledTickAccess	scheduleTick	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/material/Fluid;I)V	public	-	params=pos,type,tickDelay
M	net/minecraft/world/level/ScheduledTickAccess	scheduleTick	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/material/Fluid;ILnet/minecraft/world/ticks/TickPriority;)V	public	-	params=pos,type,tickDelay,priority
C	net/minecraft/world/level/ServerExplosion	public	java/lang/Object	net/minecraft/world/level/Explosion	-	common
M	net/minecraft/world/level/ServerExplosion	center	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/level/ServerExplosion	getBlockInteraction	()Lnet/minecraft/world/level/Explosion$BlockInteraction;	public	-
M	net/minecraft/world/level/ServerExplosion	getDirectSourceEntity	()Lnet/minecraft/world/entity/Entity;	public	-	nullable=return
M	net/minecraft/world/level/ServerExplosion	getIndirectSourceEntity	()Lnet/minecraft/world/entity/LivingEntity;	public	-	nullable=return
M	net/minecraft/world/level/ServerExplosion	level	()Lnet/minecraft/server/level/ServerLevel;	public	-
M	net/minecraft/world/level/ServerExplosion	radius	()F	public	-
C	net/minecraft/world/level/ServerLevelAccessor	public,abstract,interface	java/lang/Object	net/minecraft/world/level/LevelAccessor	-	common
M	net/minecraft/world/level/ServerLevelAccessor	addFreshEntityWithPassengers	(Lnet/minecraft/world/entity/Entity;)V	public	-	params=entity
C	net/minecraft/world/level/SignalGetter	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockGetter	-	common
C	net/minecraft/world/level/WorldGenLevel	public,abstract,interface	java/lang/Object	net/minecraft/world/level/ServerLevelAccessor	-	common
C	net/minecraft/world/level/biome/Biome	public,final	java/lang/Object	-	-	common
C	net/minecraft/world/level/biome/Biome$Precipitation	public,static,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/biome/Biome$Precipitation;>;Lnet/minecraft/util/StringRepresentable;	common	outer=net/minecraft/world/level/biome/Biome
F	net/minecraft/world/level/biome/Biome$Precipitation	NONE	Lnet/minecraft/world/level/biome/Biome$Precipitation;	public,static,final,enum	-
C	net/minecraft/world/level/biome/BiomeManager	public	java/lang/Object	-	-	common
C	net/minecraft/world/level/biome/BiomeManager$NoiseBiomeSource	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/level/biome/BiomeManager
C	net/minecraft/world/level/biome/Biomes	public,abstract	java/lang/Object	-	-	common
F	net/minecraft/world/level/biome/Biomes	THE_VOID	Lnet/minecraft/resources/ResourceKey;	public,static,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/biome/Biome;>;
C	net/minecraft/world/level/block/BaseEntityBlock	public,abstract	net/minecraft/world/level/block/Block	net/minecraft/world/level/block/EntityBlock	-	common
C	net/minecraft/world/level/block/BaseFireBlock	public,abstract	net/minecraft/world/level/block/Block	-	-	common
M	net/minecraft/world/level/block/BaseFireBlock	getState	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/state/BlockState;	public,static	-	params=level,pos
C	net/minecraft/world/level/block/BedBlock	public	net/minecraft/world/level/block/HorizontalDirectionalBlock	net/minecraft/world/level/block/EntityBlock	-	common
C	net/minecraft/world/level/block/BeehiveBlock	public	net/minecraft/world/level/block/BaseEntityBlock	-	-	common
M	net/minecraft/world/level/block/BeehiveBlock	playerDestroy	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/entity/BlockEntity;Lnet/minecraft/world/item/ItemStack;)V	public	-	params=level,player,pos,state,blockEntity,destroyedWith	nullable=blockEntity
C	net/minecraft/world/level/block/Block	public	net/minecraft/world/level/block/state/BlockBehaviour	net/minecraft/world/level/ItemLike	-	common
F	net/minecraft/world/level/block/Block	UPDATE_CLIENTS	I	public,static,final	-	const=2
F	net/minecraft/world/level/block/Block	UPDATE_SKIP_ALL_SIDEEFFECTS	I	public,static,final	-	const=816
M	net/minecraft/world/level/block/Block	defaultBlockState	()Lnet/minecraft/world/level/block/state/BlockState;	public,final	-
M	net/minecraft/world/level/block/Block	dropFromExplosion	(Lnet/minecraft/world/level/Explosion;)Z	public	-	params=explosion
M	net/minecraft/world/level/block/Block	dropResources	(Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/entity/BlockEntity;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/item/ItemStack;)V	public,static	-	params=state,level,pos,blockEntity,breaker,tool	nullable=blockEntity,breaker
M	net/minecraft/world/level/block/Block	getExplosionResistance	()F	public	-
M	net/minecraft/world/level/block/Block	getFriction	()F	public	-
M	net/minecraft/world/level/block/Block	getId	(Lnet/minecraft/world/level/block/state/BlockState;)I	public,static	-	params=blockState	nullable=blockState
M	net/minecraft/world/level/block/Block	getName	()Lnet/minecraft/network/chat/MutableComponent;	public	-
M	net/minecraft/world/level/block/Block	playerDestroy	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/entity/BlockEntity;Lnet/minecraft/world/item/ItemStack;)V	public	-	params=level,player,pos,state,blockEntity,destroyedWith	nullable=blockEntity
M	net/minecraft/world/level/block/Block	popResource	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/item/ItemStack;)V	public,static	-	params=level,pos,itemStack
M	net/minecraft/world/level/block/Block	stateById	(I)Lnet/minecraft/world/level/block/state/BlockState;	public,static	-	params=idWithData
M	net/minecraft/world/level/block/Block	wasExploded	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/Explosion;)V	public	-	params=level,pos,explosion
M	net/minecraft/world/level/block/Block	withPropertiesOf	(Lnet/minecraft/world/level/block/state/BlockState;)Lnet/minecraft/world/level/block/state/BlockState;	public,final	-	params=source
C	net/minecraft/world/level/block/Blocks	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/block/Blocks	AIR	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	BUBBLE_COLUMN	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	COAL_BLOCK	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	CRACKED_STONE_BRICKS	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	DARK_OAK_PLANKS	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	DISPENSER	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	DROPPER	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	FIRE	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	IRON_BLOCK	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	OAK_PLANKS	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	STONE	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	STONE_BRICKS	Lnet/minecraft/world/level/block/Block;	public,static,final	-
F	net/minecraft/world/level/block/Blocks	WATER	Lnet/minecraft/world/level/block/Block;	public,static,final	-
C	net/minecraft/world/level/block/BubbleColumnBlock	public	net/minecraft/world/level/block/Block	net/minecraft/world/level/block/BucketPickup	-	common
F	net/minecraft/world/level/block/BubbleColumnBlock	DRAG_DOWN	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
C	net/minecraft/world/level/block/BucketPickup	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/CampfireBlock	public	net/minecraft/world/level/block/BaseEntityBlock	net/minecraft/world/level/block/SimpleWaterloggedBlock	-	common
C	net/minecraft/world/level/block/ChangeOverTimeBlock	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Enum<TT;>;>Ljava/lang/Object;	common
C	net/minecraft/world/level/block/CrossCollisionBlock	public,abstract	net/minecraft/world/level/block/Block	net/minecraft/world/level/block/SimpleWaterloggedBlock	-	common
C	net/minecraft/world/level/block/DispenserBlock	public	net/minecraft/world/level/block/BaseEntityBlock	-	-	common
F	net/minecraft/world/level/block/DispenserBlock	FACING	Lnet/minecraft/world/level/block/state/properties/EnumProperty;	public,static,final	Lnet/minecraft/world/level/block/state/properties/EnumProperty<Lnet/minecraft/core/Direction;>;
F	net/minecraft/world/level/block/DispenserBlock	TRIGGERED	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
C	net/minecraft/world/level/block/DoorBlock	public	net/minecraft/world/level/block/Block	-	-	common
M	net/minecraft/world/level/block/DoorBlock	type	()Lnet/minecraft/world/level/block/state/properties/BlockSetType;	public	-
C	net/minecraft/world/level/block/EntityBlock	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/block/EntityBlock	newBlockEntity	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;)Lnet/minecraft/world/level/block/entity/BlockEntity;	public,abstract	-	params=worldPosition,blockState	nullable=return
C	net/minecraft/world/level/block/Fallable	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/FallingBlock	public,abstract	net/minecraft/world/level/block/Block	net/minecraft/world/level/block/Fallable	-	common
C	net/minecraft/world/level/block/FenceBlock	public	net/minecraft/world/level/block/CrossCollisionBlock	-	-	common
C	net/minecraft/world/level/block/FenceGateBlock	public	net/minecraft/world/level/block/HorizontalDirectionalBlock	-	-	common
C	net/minecraft/world/level/block/FireBlock	public	net/minecraft/world/level/block/BaseFireBlock	-	-	common
F	net/minecraft/world/level/block/FireBlock	AGE	Lnet/minecraft/world/level/block/state/properties/IntegerProperty;	public,static,final	-
F	net/minecraft/world/level/block/FireBlock	EAST	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
F	net/minecraft/world/level/block/FireBlock	NORTH	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
F	net/minecraft/world/level/block/FireBlock	SOUTH	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
F	net/minecraft/world/level/block/FireBlock	UP	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
F	net/minecraft/world/level/block/FireBlock	WEST	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
C	net/minecraft/world/level/block/GameMasterBlock	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/HorizontalDirectionalBlock	public,abstract	net/minecraft/world/level/block/Block	-	-	common
F	net/minecraft/world/level/block/HorizontalDirectionalBlock	FACING	Lnet/minecraft/world/level/block/state/properties/EnumProperty;	public,static,final	Lnet/minecraft/world/level/block/state/properties/EnumProperty<Lnet/minecraft/core/Direction;>;
C	net/minecraft/world/level/block/LecternBlock	public	net/minecraft/world/level/block/BaseEntityBlock	-	-	common
F	net/minecraft/world/level/block/LecternBlock	HAS_BOOK	Lnet/minecraft/world/level/block/state/properties/BooleanProperty;	public,static,final	-
C	net/minecraft/world/level/block/LevelEvent	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/block/LevelEvent	PARTICLES_DESTROY_BLOCK	I	public,static,final	-	const=2001
F	net/minecraft/world/level/block/LevelEvent	PARTICLES_SCRAPE	I	public,static,final	-	const=3005
F	net/minecraft/world/level/block/LevelEvent	PARTICLES_SHOOT_SMOKE	I	public,static,final	-	const=2000
F	net/minecraft/world/level/block/LevelEvent	PARTICLES_SHOOT_WHITE_SMOKE	I	public,static,final	-	const=2010
F	net/minecraft/world/level/block/LevelEvent	PARTICLES_WAX_OFF	I	public,static,final	-	const=3004
F	net/minecraft/world/level/block/LevelEvent	SOUND_EXTINGUISH_FIRE	I	public,static,final	-	const=1009
F	net/minecraft/world/level/block/LevelEvent	SOUND_PLAY_JUKEBOX_SONG	I	public,static,final	-	const=1010
F	net/minecraft/world/level/block/LevelEvent	SOUND_STOP_JUKEBOX_SONG	I	public,static,final	-	const=1011
C	net/minecraft/world/level/block/LiquidBlockContainer	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/Mirror	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/block/Mirror;>;Lnet/minecraft/util/StringRepresentable;	common
F	net/minecraft/world/level/block/Mirror	FRONT_BACK	Lnet/minecraft/world/level/block/Mirror;	public,static,final,enum	-
F	net/minecraft/world/level/block/Mirror	NONE	Lnet/minecraft/world/level/block/Mirror;	public,static,final,enum	-
C	net/minecraft/world/level/block/PowderSnowBlock	public	net/minecraft/world/level/block/Block	net/minecraft/world/level/block/BucketPickup	-	common
M	net/minecraft/world/level/block/PowderSnowBlock	canEntityWalkOnPowderSnow	(Lnet/minecraft/world/entity/Entity;)Z	public,static	-	params=entity
C	net/minecraft/world/level/block/RenderShape	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/block/RenderShape;>;	common
F	net/minecraft/world/level/block/RenderShape	INVISIBLE	Lnet/minecraft/world/level/block/RenderShape;	public,static,final,enum	-
F	net/minecraft/world/level/block/RenderShape	MODEL	Lnet/minecraft/world/level/block/RenderShape;	public,static,final,enum	-
C	net/minecraft/world/level/block/Rotation	public,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/block/Rotation;>;Lnet/minecraft/util/StringRepresentable;	common
F	net/minecraft/world/level/block/Rotation	CLOCKWISE_180	Lnet/minecraft/world/level/block/Rotation;	public,static,final,enum	-
F	net/minecraft/world/level/block/Rotation	CLOCKWISE_90	Lnet/minecraft/world/level/block/Rotation;	public,static,final,enum	-
F	net/minecraft/world/level/block/Rotation	COUNTERCLOCKWISE_90	Lnet/minecraft/world/level/block/Rotation;	public,static,final,enum	-
F	net/minecraft/world/level/block/Rotation	NONE	Lnet/minecraft/world/level/block/Rotation;	public,static,final,enum	-
M	net/minecraft/world/level/block/Rotation	rotate	(Lnet/minecraft/core/Direction;)Lnet/minecraft/core/Direction;	public	-	params=direction
C	net/minecraft/world/level/block/SelectableSlotContainer	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/ShelfBlock	public	net/minecraft/world/level/block/BaseEntityBlock	net/minecraft/world/level/block/SelectableSlotContainer,net/minecraft/world/level/block/SideChainPartBlock,net/minecraft/world/level/block/SimpleWaterloggedBlock	-	common
C	net/minecraft/world/level/block/SideChainPartBlock	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/SignBlock	public,abstract	net/minecraft/world/level/block/BaseEntityBlock	net/minecraft/world/level/block/SimpleWaterloggedBlock	-	common
M	net/minecraft/world/level/block/SignBlock	getSignHitboxCenterPosition	(Lnet/minecraft/world/level/block/state/BlockState;)Lnet/minecraft/world/phys/Vec3;	public	-	params=state
M	net/minecraft/world/level/block/SignBlock	getYRotationDegrees	(Lnet/minecraft/world/level/block/state/BlockState;)F	public,abstract	-	params=state
C	net/minecraft/world/level/block/SimpleWaterloggedBlock	public,abstract,interface	java/lang/Object	net/minecraft/world/level/block/BucketPickup,net/minecraft/world/level/block/LiquidBlockContainer	-	common
C	net/minecraft/world/level/block/SoundType	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/block/SoundType	getBreakSound	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/SoundType	getHitSound	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/SoundType	getPitch	()F	public	-
M	net/minecraft/world/level/block/SoundType	getPlaceSound	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/SoundType	getVolume	()F	public	-
C	net/minecraft/world/level/block/TntBlock	public	net/minecraft/world/level/block/Block	-	-	common
M	net/minecraft/world/level/block/TntBlock	prime	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;)Z	public,static	-	params=level,pos
C	net/minecraft/world/level/block/TrapDoorBlock	public	net/minecraft/world/level/block/HorizontalDirectionalBlock	net/minecraft/world/level/block/SimpleWaterloggedBlock	-	common
C	net/minecraft/world/level/block/WeatheringCopper	public,abstract,interface	java/lang/Object	net/minecraft/world/level/block/ChangeOverTimeBlock	Ljava/lang/Object;Lnet/minecraft/world/level/block/ChangeOverTimeBlock<Lnet/minecraft/world/level/block/WeatheringCopper$WeatherState;>;	common
M	net/minecraft/world/level/block/WeatheringCopper	getPrevious	(Lnet/minecraft/world/level/block/Block;)Ljava/util/Optional;	public,static	(Lnet/minecraft/world/level/block/Block;)Ljava/util/Optional<Lnet/minecraft/world/level/block/Block;>;	params=block
C	net/minecraft/world/level/block/WeatheringCopper$WeatherState	public,static,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/block/WeatheringCopper$WeatherState;>;Lnet/minecraft/util/StringRepresentable;	common	outer=net/minecraft/world/level/block/WeatheringCopper
C	net/minecraft/world/level/block/entity/BannerBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	net/minecraft/world/Nameable	-	common
C	net/minecraft/world/level/block/entity/BaseContainerBlockEntity	public,abstract	net/minecraft/world/level/block/entity/BlockEntity	net/minecraft/world/Container,net/minecraft/world/MenuProvider,net/minecraft/world/Nameable	-	common
C	net/minecraft/world/level/block/entity/BeehiveBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	-	-	common
M	net/minecraft/world/level/block/entity/BeehiveBlockEntity	emptyAllLivingFromHive	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/entity/BeehiveBlockEntity$BeeReleaseStatus;)V	public	-	params=player,state,releaseReason	nullable=player
M	net/minecraft/world/level/block/entity/BeehiveBlockEntity	isEmpty	()Z	public	-
C	net/minecraft/world/level/block/entity/BeehiveBlockEntity$BeeReleaseStatus	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/block/entity/BeehiveBlockEntity$BeeReleaseStatus;>;	common	outer=net/minecraft/world/level/block/entity/BeehiveBlockEntity
F	net/minecraft/world/level/block/entity/BeehiveBlockEntity$BeeReleaseStatus	EMERGENCY	Lnet/minecraft/world/level/block/entity/BeehiveBlockEntity$BeeReleaseStatus;	public,static,final,enum	-
C	net/minecraft/world/level/block/entity/BellBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	-	-	common
F	net/minecraft/world/level/block/entity/BellBlockEntity	shaking	Z	public	-
F	net/minecraft/world/level/block/entity/BellBlockEntity	ticks	I	public	-
C	net/minecraft/world/level/block/entity/BlockEntity	public,abstract	java/lang/Object	net/minecraft/util/debug/DebugValueSource,net/minecraft/core/TypedInstance	Ljava/lang/Object;Lnet/minecraft/util/debug/DebugValueSource;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/level/block/entity/BlockEntityType<*>;>;	common
M	net/minecraft/world/level/block/entity/BlockEntity	applyComponentsFromItemStack	(Lnet/minecraft/world/item/ItemStack;)V	public,final	-	params=stack
M	net/minecraft/world/level/block/entity/BlockEntity	collectComponents	()Lnet/minecraft/core/component/DataComponentMap;	public,final	-
M	net/minecraft/world/level/block/entity/BlockEntity	getBlockPos	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/level/block/entity/BlockEntity	getBlockState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
M	net/minecraft/world/level/block/entity/BlockEntity	getLevel	()Lnet/minecraft/world/level/Level;	public	-	nullable=return
M	net/minecraft/world/level/block/entity/BlockEntity	getType	()Lnet/minecraft/world/level/block/entity/BlockEntityType;	public	()Lnet/minecraft/world/level/block/entity/BlockEntityType<*>;
M	net/minecraft/world/level/block/entity/BlockEntity	getUpdateTag	(Lnet/minecraft/core/HolderLookup$Provider;)Lnet/minecraft/nbt/CompoundTag;	public	-	params=registries
M	net/minecraft/world/level/block/entity/BlockEntity	loadStatic	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/nbt/CompoundTag;Lnet/minecraft/core/HolderLookup$Provider;)Lnet/minecraft/world/level/block/entity/BlockEntity;	public,static	-	params=pos,state,tag,registries	nullable=return
M	net/minecraft/world/level/block/entity/BlockEntity	loadWithComponents	(Lnet/minecraft/world/level/storage/ValueInput;)V	public,final	-	params=input
M	net/minecraft/world/level/block/entity/BlockEntity	preRemoveSideEffects	(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;)V	public	-	params=pos,state
M	net/minecraft/world/level/block/entity/BlockEntity	saveWithFullMetadata	(Lnet/minecraft/core/HolderLookup$Provider;)Lnet/minecraft/nbt/CompoundTag;	public,final	-	params=registries
M	net/minecraft/world/level/block/entity/BlockEntity	setLevel	(Lnet/minecraft/world/level/Level;)V	public	-	params=level
M	net/minecraft/world/level/block/entity/BlockEntity	triggerEvent	(II)Z	public	-	params=b0,b1
C	net/minecraft/world/level/block/entity/BlockEntityTicker	public,abstract,interface	java/lang/Object	-	<T:Lnet/minecraft/world/level/block/entity/BlockEntity;>Ljava/lang/Object;	common
C	net/minecraft/world/level/block/entity/BlockEntityType	public	java/lang/Object	-	<T:Lnet/minecraft/world/level/block/entity/BlockEntity;>Ljava/lang/Object;	common
M	net/minecraft/world/level/block/entity/BlockEntityType	onlyOpCanSetNbt	()Z	public	-
C	net/minecraft/world/level/block/entity/DecoratedPotBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	net/minecraft/world/ticks/ContainerSingleItem$BlockContainerSingleItem,net/minecraft/world/RandomizableContainer	-	common
C	net/minecraft/world/level/block/entity/HangingSignBlockEntity	public	net/minecraft/world/level/block/entity/SignBlockEntity	-	-	common
C	net/minecraft/world/level/block/entity/LidBlockEntity	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/entity/RandomizableContainerBlockEntity	public,abstract	net/minecraft/world/level/block/entity/BaseContainerBlockEntity	net/minecraft/world/RandomizableContainer	-	common
C	net/minecraft/world/level/block/entity/ShulkerBoxBlockEntity	public	net/minecraft/world/level/block/entity/RandomizableContainerBlockEntity	net/minecraft/world/WorldlyContainer	-	common
C	net/minecraft/world/level/block/entity/SignBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	-	-	common
M	net/minecraft/world/level/block/entity/SignBlockEntity	getBackText	()Lnet/minecraft/world/level/block/entity/SignText;	public	-
M	net/minecraft/world/level/block/entity/SignBlockEntity	getFrontText	()Lnet/minecraft/world/level/block/entity/SignText;	public	-
M	net/minecraft/world/level/block/entity/SignBlockEntity	getText	(Z)Lnet/minecraft/world/level/block/entity/SignText;	public	-	params=isFrontText
M	net/minecraft/world/level/block/entity/SignBlockEntity	isWaxed	()Z	public	-
C	net/minecraft/world/level/block/entity/SignText	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/block/entity/SignText	DIRECT_CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/world/level/block/entity/SignText;>;
M	net/minecraft/world/level/block/entity/SignText	getMessage	(IZ)Lnet/minecraft/network/chat/Component;	public	-	params=index,shouldFilter
M	net/minecraft/world/level/block/entity/SignText	getMessages	(Z)[Lnet/minecraft/network/chat/Component;	public	-	params=shouldFilter
M	net/minecraft/world/level/block/entity/SignText	setMessage	(ILnet/minecraft/network/chat/Component;Lnet/minecraft/network/chat/Component;)Lnet/minecraft/world/level/block/entity/SignText;	public	-	params=index,rawMessage,filteredMessage
C	net/minecraft/world/level/block/entity/SkullBlockEntity	public	net/minecraft/world/level/block/entity/BlockEntity	-	-	common
M	net/minecraft/world/level/block/entity/SkullBlockEntity	animation	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/entity/SkullBlockEntity;)V	public,static	-	params=level,pos,state,entity
C	net/minecraft/world/level/block/state/BlockBehaviour	public,abstract	java/lang/Object	net/minecraft/world/flag/FeatureElement	-	common
C	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	public,abstract,static	net/minecraft/world/level/block/state/StateHolder	net/minecraft/core/TypedInstance	Lnet/minecraft/world/level/block/state/StateHolder<Lnet/minecraft/world/level/block/Block;Lnet/minecraft/world/level/block/state/BlockState;>;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/level/block/Block;>;	common	outer=net/minecraft/world/level/block/state/BlockBehaviour
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	affectNeighborsAfterRemoval	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/core/BlockPos;Z)V	public	-	params=level,pos,movedByPiston
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	canBeReplaced	()Z	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	emissiveRendering	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)Z	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	entityInside	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/InsideBlockEffectApplier;Z)V	public	-	params=level,pos,entity,effectApplier,isPrecise
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getBlock	()Lnet/minecraft/world/level/block/Block;	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getCloneItemStack	(Lnet/minecraft/world/level/LevelReader;Lnet/minecraft/core/BlockPos;Z)Lnet/minecraft/world/item/ItemStack;	public	-	params=level,pos,includeData
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getCollisionShape	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/phys/shapes/VoxelShape;	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getDestroyProgress	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)F	public	-	params=player,level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getDestroySpeed	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)F	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getDrops	(Lnet/minecraft/world/level/storage/loot/LootParams$Builder;)Ljava/util/List;	public	(Lnet/minecraft/world/level/storage/loot/LootParams$Builder;)Ljava/util/List<Lnet/minecraft/world/item/ItemStack;>;	params=params
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getFluidState	()Lnet/minecraft/world/level/material/FluidState;	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getLightDampening	()I	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getLightEmission	()I	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getOcclusionShape	()Lnet/minecraft/world/phys/shapes/VoxelShape;	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getOffset	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/phys/Vec3;	public	-	params=pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getRenderShape	()Lnet/minecraft/world/level/block/RenderShape;	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getSeed	(Lnet/minecraft/core/BlockPos;)J	public	-	params=pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getShadeBrightness	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)F	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getShape	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/phys/shapes/VoxelShape;	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getSoundType	()Lnet/minecraft/world/level/block/SoundType;	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	getTicker	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/block/entity/BlockEntityType;)Lnet/minecraft/world/level/block/entity/BlockEntityTicker;	public	<T:Lnet/minecraft/world/level/block/entity/BlockEntity;>(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/block/entity/BlockEntityType<TT;>;)Lnet/minecraft/world/level/block/entity/BlockEntityTicker<TT;>;	params=level,type	nullable=return
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	hasBlockEntity	()Z	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	isAir	()Z	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	isSuffocating	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;)Z	public	-	params=level,pos
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	mirror	(Lnet/minecraft/world/level/block/Mirror;)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=mirror
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	onPlace	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Z)V	public	-	params=level,pos,oldState,movedByPiston
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	rotate	(Lnet/minecraft/world/level/block/Rotation;)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=rotation
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	shouldSpawnTerrainParticles	()Z	public	-
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	skipRendering	(Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/core/Direction;)Z	public	-	params=neighborState,direction
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	spawnAfterBreak	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/item/ItemStack;Z)V	public	-	params=level,pos,tool,dropExperience
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	updateIndirectNeighbourShapes	(Lnet/minecraft/world/level/LevelAccessor;Lnet/minecraft/core/BlockPos;I)V	public,final	-	params=level,pos,updateFlags
M	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	updateNeighbourShapes	(Lnet/minecraft/world/level/LevelAccessor;Lnet/minecraft/core/BlockPos;I)V	public,final	-	params=level,pos,updateFlags
C	net/minecraft/world/level/block/state/BlockState	public	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	-	-	common
F	net/minecraft/world/level/block/state/BlockState	CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/world/level/block/state/BlockState;>;
C	net/minecraft/world/level/block/state/StateHolder	public,abstract	java/lang/Object	-	<O:Ljava/lang/Object;S:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/world/level/block/state/StateHolder	equals	(Ljava/lang/Object;)Z	public,final	-	params=obj
M	net/minecraft/world/level/block/state/StateHolder	getValue	(Lnet/minecraft/world/level/block/state/properties/Property;)Ljava/lang/Comparable;	public	<T::Ljava/lang/Comparable<TT;>;>(Lnet/minecraft/world/level/block/state/properties/Property<TT;>;)TT;	params=property
M	net/minecraft/world/level/block/state/StateHolder	hasProperty	(Lnet/minecraft/world/level/block/state/properties/Property;)Z	public	(Lnet/minecraft/world/level/block/state/properties/Property<*>;)Z	params=property
M	net/minecraft/world/level/block/state/StateHolder	setValue	(Lnet/minecraft/world/level/block/state/properties/Property;Ljava/lang/Comparable;)Ljava/lang/Object;	public	<T::Ljava/lang/Comparable<TT;>;V:TT;>(Lnet/minecraft/world/level/block/state/properties/Property<TT;>;TV;)TS;	params=property,value
M	net/minecraft/world/level/block/state/StateHolder	trySetValue	(Lnet/minecraft/world/level/block/state/properties/Property;Ljava/lang/Comparable;)Ljava/lang/Object;	public	<T::Ljava/lang/Comparable<TT;>;V:TT;>(Lnet/minecraft/world/level/block/state/properties/Property<TT;>;TV;)TS;	params=property,value
C	net/minecraft/world/level/block/state/pattern/BlockInWorld	public	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/state/properties/BlockSetType	public,final,record	java/lang/Record	-	-	common	components=name,canOpenByHand,canOpenByWindCharge,canButtonBeActivatedByArrows,pressurePlateSensitivity,soundType,doorClose,doorOpen,trapdoorClose,trapdoorOpen,pressurePlateClickOff,pressurePlateClickOn,buttonClickOff,buttonClickOn
M	net/minecraft/world/level/block/state/properties/BlockSetType	canOpenByHand	()Z	public	-
M	net/minecraft/world/level/block/state/properties/BlockSetType	doorClose	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/state/properties/BlockSetType	doorOpen	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/state/properties/BlockSetType	trapdoorClose	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/state/properties/BlockSetType	trapdoorOpen	()Lnet/minecraft/sounds/SoundEvent;	public	-
C	net/minecraft/world/level/block/state/properties/BooleanProperty	public,final	net/minecraft/world/level/block/state/properties/Property	-	Lnet/minecraft/world/level/block/state/properties/Property<Ljava/lang/Boolean;>;	common
C	net/minecraft/world/level/block/state/properties/EnumProperty	public,final	net/minecraft/world/level/block/state/properties/Property	-	<T:Ljava/lang/Enum<TT;>;:Lnet/minecraft/util/StringRepresentable;>Lnet/minecraft/world/level/block/state/properties/Property<TT;>;	common
C	net/minecraft/world/level/block/state/properties/IntegerProperty	public,final	net/minecraft/world/level/block/state/properties/Property	-	Lnet/minecraft/world/level/block/state/properties/Property<Ljava/lang/Integer;>;	common
C	net/minecraft/world/level/block/state/properties/Property	public,abstract	java/lang/Object	-	<T::Ljava/lang/Comparable<TT;>;>Ljava/lang/Object;	common
C	net/minecraft/world/level/block/state/properties/WoodType	public,final,record	java/lang/Record	-	-	common	components=name,setType,soundType,hangingSignSoundType,fenceGateClose,fenceGateOpen
F	net/minecraft/world/level/block/state/properties/WoodType	OAK	Lnet/minecraft/world/level/block/state/properties/WoodType;	public,static,final	-
M	net/minecraft/world/level/block/state/properties/WoodType	fenceGateClose	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/state/properties/WoodType	fenceGateOpen	()Lnet/minecraft/sounds/SoundEvent;	public	-
M	net/minecraft/world/level/block/state/properties/WoodType	soundType	()Lnet/minecraft/world/level/block/SoundType;	public	-
M	net/minecraft/world/level/block/state/properties/WoodType	values	()Ljava/util/stream/Stream;	public,static	()Ljava/util/stream/Stream<Lnet/minecraft/world/level/block/state/properties/WoodType;>;
C	net/minecraft/world/level/border/WorldBorder	public	net/minecraft/world/level/saveddata/SavedData	-	-	common
M	net/minecraft/world/level/border/WorldBorder	getCollisionShape	()Lnet/minecraft/world/phys/shapes/VoxelShape;	public	-
M	net/minecraft/world/level/border/WorldBorder	isInsideCloseToBorder	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/AABB;)Z	public	-	params=source,boundingBox
M	net/minecraft/world/level/border/WorldBorder	isWithinBounds	(DD)Z	public	-	params=x,z
M	net/minecraft/world/level/border/WorldBorder	isWithinBounds	(Lnet/minecraft/core/BlockPos;)Z	public	-	params=pos
C	net/minecraft/world/level/chunk/ChunkAccess	public,abstract	java/lang/Object	net/minecraft/world/level/chunk/LightChunk,net/minecraft/world/level/chunk/StructureAccess,net/minecraft/world/level/biome/BiomeManager$NoiseBiomeSource	-	common
M	net/minecraft/world/level/chunk/ChunkAccess	getBlockTicks	()Lnet/minecraft/world/ticks/TickContainerAccess;	public,abstract	()Lnet/minecraft/world/ticks/TickContainerAccess<Lnet/minecraft/world/level/block/Block;>;
M	net/minecraft/world/level/chunk/ChunkAccess	getFluidTicks	()Lnet/minecraft/world/ticks/TickContainerAccess;	public,abstract	()Lnet/minecraft/world/ticks/TickContainerAccess<Lnet/minecraft/world/level/material/Fluid;>;
M	net/minecraft/world/level/chunk/ChunkAccess	getPos	()Lnet/minecraft/world/level/ChunkPos;	public	-
M	net/minecraft/world/level/chunk/ChunkAccess	getSection	(I)Lnet/minecraft/world/level/chunk/LevelChunkSection;	public	-	params=sectionIndex
M	net/minecraft/world/level/chunk/ChunkAccess	markUnsaved	()V	public	-
M	net/minecraft/world/level/chunk/ChunkAccess	tryMarkSaved	()Z	public	-
C	net/minecraft/world/level/chunk/ChunkGenerator	public,abstract	java/lang/Object	-	-	common
C	net/minecraft/world/level/chunk/ChunkSource	public,abstract	java/lang/Object	java/lang/AutoCloseable,net/minecraft/world/level/chunk/LightChunkGetter	-	common
M	net/minecraft/world/level/chunk/ChunkSource	getChunkNow	(II)Lnet/minecraft/world/level/chunk/LevelChunk;	public	-	params=x,z	nullable=return
C	net/minecraft/world/level/chunk/DataLayer	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/chunk/DataLayer	<init>	([B)V	public	-	params=data
M	net/minecraft/world/level/chunk/DataLayer	copy	()Lnet/minecraft/world/level/chunk/DataLayer;	public	-
M	net/minecraft/world/level/chunk/DataLayer	get	(III)I	public	-	params=x,y,z
M	net/minecraft/world/level/chunk/DataLayer	getData	()[B	public	-
M	net/minecraft/world/level/chunk/DataLayer	isDefinitelyHomogenous	()Z	public	-
C	net/minecraft/world/level/chunk/LevelChunk	public	net/minecraft/world/level/chunk/ChunkAccess	net/minecraft/util/debug/DebugValueSource	-	common
M	net/minecraft/world/level/chunk/LevelChunk	<init>	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/ChunkPos;)V	public	-	params=level,pos
M	net/minecraft/world/level/chunk/LevelChunk	getBlockState	(Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=pos
M	net/minecraft/world/level/chunk/LevelChunk	getBlockTicks	()Lnet/minecraft/world/ticks/TickContainerAccess;	public	()Lnet/minecraft/world/ticks/TickContainerAccess<Lnet/minecraft/world/level/block/Block;>;
M	net/minecraft/world/level/chunk/LevelChunk	getFluidTicks	()Lnet/minecraft/world/ticks/TickContainerAccess;	public	()Lnet/minecraft/world/ticks/TickContainerAccess<Lnet/minecraft/world/level/material/Fluid;>;
M	net/minecraft/world/level/chunk/LevelChunk	markUnsaved	()V	public	-
C	net/minecraft/world/level/chunk/LevelChunkSection	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/chunk/LevelChunkSection	getBlockState	(III)Lnet/minecraft/world/level/block/state/BlockState;	public	-	params=sectionX,sectionY,sectionZ
M	net/minecraft/world/level/chunk/LevelChunkSection	hasOnlyAir	()Z	public	-
C	net/minecraft/world/level/chunk/LightChunk	public,abstract,interface	java/lang/Object	net/minecraft/world/level/BlockGetter	-	common
C	net/minecraft/world/level/chunk/LightChunkGetter	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/chunk/StructureAccess	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/chunk/status/ChunkStatus	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/chunk/status/ChunkStatus	FULL	Lnet/minecraft/world/level/chunk/status/ChunkStatus;	public,static,final	-
C	net/minecraft/world/level/chunk/status/ChunkStep	public,final,record	java/lang/Record	-	-	common	components=targetStatus,directDependencies,accumulatedDependencies,blockStateWriteRadius,task
M	net/minecraft/world/level/chunk/status/ChunkStep	targetStatus	()Lnet/minecraft/world/level/chunk/status/ChunkStatus;	public	-
C	net/minecraft/world/level/chunk/status/WorldGenContext	public,final,record	java/lang/Record	-	-	common	components=level,generator,structureManager,lightEngine,mainThreadExecutor,unsavedListener
C	net/minecraft/world/level/chunk/storage/ChunkIOErrorReporter	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/chunk/storage/EntityStorage	public	java/lang/Object	net/minecraft/world/level/entity/EntityPersistentStorage	Ljava/lang/Object;Lnet/minecraft/world/level/entity/EntityPersistentStorage<Lnet/minecraft/world/entity/Entity;>;	common
C	net/minecraft/world/level/chunk/storage/RegionStorageInfo	public,final,record	java/lang/Record	-	-	common	components=level,dimension,type
C	net/minecraft/world/level/chunk/storage/SimpleRegionStorage	public	java/lang/Object	java/lang/AutoCloseable	-	common
M	net/minecraft/world/level/chunk/storage/SimpleRegionStorage	synchronize	(Z)Ljava/util/concurrent/CompletableFuture;	public	(Z)Ljava/util/concurrent/CompletableFuture<Ljava/lang/Void;>;	params=flush
C	net/minecraft/world/level/dimension/DimensionType	public,final,record	java/lang/Record	-	-	common	components=hasFixedTime,hasSkyLight,hasCeiling,hasEnderDragonFight,coordinateScale,minY,height,logicalHeight,infiniburn,ambientLight,monsterSettings,skybox,cardinalLightType,attributes,timelines,defaultClock
M	net/minecraft/world/level/dimension/DimensionType	hasSkyLight	()Z	public	-
C	net/minecraft/world/level/dimension/LevelStem	public,final,record	java/lang/Record	-	-	common	components=type,generator
M	net/minecraft/world/level/dimension/LevelStem	<init>	(Lnet/minecraft/core/Holder;Lnet/minecraft/world/level/chunk/ChunkGenerator;)V	public	(Lnet/minecraft/core/Holder<Lnet/minecraft/world/level/dimension/DimensionType;>;Lnet/minecraft/world/level/chunk/ChunkGenerator;)V	params=type,generator
C	net/minecraft/world/level/dimension/end/EnderDragonFight	public	net/minecraft/world/level/saveddata/SavedData	-	-	common
C	net/minecraft/world/level/entity/EntityAccess	public,abstract,interface	java/lang/Object	net/minecraft/world/level/entity/UniquelyIdentifyable	-	common
M	net/minecraft/world/level/entity/EntityAccess	blockPosition	()Lnet/minecraft/core/BlockPos;	public,abstract	-
M	net/minecraft/world/level/entity/EntityAccess	getBoundingBox	()Lnet/minecraft/world/phys/AABB;	public,abstract	-
M	net/minecraft/world/level/entity/EntityAccess	getId	()I	public,abstract	-
M	net/minecraft/world/level/entity/EntityAccess	getSelfAndPassengers	()Ljava/util/stream/Stream;	public,abstract	()Ljava/util/stream/Stream<+Lnet/minecraft/world/level/entity/EntityAccess;>;
M	net/minecraft/world/level/entity/EntityAccess	isAlwaysTicking	()Z	public,abstract	-
M	net/minecraft/world/level/entity/EntityAccess	setRemoved	(Lnet/minecraft/world/entity/Entity$RemovalReason;)V	public,abstract	-	params=removalReason
M	net/minecraft/world/level/entity/EntityAccess	shouldBeSaved	()Z	public,abstract	-
C	net/minecraft/world/level/entity/EntityPersistentStorage	public,abstract,interface	java/lang/Object	java/lang/AutoCloseable	<T:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/AutoCloseable;	common
C	net/minecraft/world/level/entity/EntityTypeTest	public,abstract,interface	java/lang/Object	-	<B:Ljava/lang/Object;T:TB;>Ljava/lang/Object;	common
M	net/minecraft/world/level/entity/EntityTypeTest	tryCast	(Ljava/lang/Object;)Ljava/lang/Object;	public,abstract	(TB;)TT;	params=entity	nullable=return
C	net/minecraft/world/level/entity/PersistentEntitySectionManager	public	java/lang/Object	java/lang/AutoCloseable	<T::Lnet/minecraft/world/level/entity/EntityAccess;>Ljava/lang/Object;Ljava/lang/AutoCloseable;	common
C	net/minecraft/world/level/entity/UniquelyIdentifyable	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/entity/UniquelyIdentifyable	getUUID	()Ljava/util/UUID;	public,abstract	-
M	net/minecraft/world/level/entity/UniquelyIdentifyable	isRemoved	()Z	public,abstract	-
C	net/minecraft/world/level/gamerules/GameRule	public,final	java/lang/Object	net/minecraft/world/flag/FeatureElement	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/flag/FeatureElement;	common
C	net/minecraft/world/level/gamerules/GameRules	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/gamerules/GameRules	BLOCK_DROPS	Lnet/minecraft/world/level/gamerules/GameRule;	public,static,final	Lnet/minecraft/world/level/gamerules/GameRule<Ljava/lang/Boolean;>;
M	net/minecraft/world/level/gamerules/GameRules	get	(Lnet/minecraft/world/level/gamerules/GameRule;)Ljava/lang/Object;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/world/level/gamerules/GameRule<TT;>;)TT;	params=gameRule
C	net/minecraft/world/level/levelgen/FlatLevelSource	public	net/minecraft/world/level/chunk/ChunkGenerator	-	-	common
M	net/minecraft/world/level/levelgen/FlatLevelSource	<init>	(Lnet/minecraft/world/level/levelgen/flat/FlatLevelGeneratorSettings;)V	public	-	params=generatorSettings
C	net/minecraft/world/level/levelgen/Heightmap	public	java/lang/Object	-	-	common
C	net/minecraft/world/level/levelgen/Heightmap$Types	public,static,final,enum	java/lang/Enum	net/minecraft/util/StringRepresentable	Ljava/lang/Enum<Lnet/minecraft/world/level/levelgen/Heightmap$Types;>;Lnet/minecraft/util/StringRepresentable;	common	outer=net/minecraft/world/level/levelgen/Heightmap
C	net/minecraft/world/level/levelgen/flat/FlatLevelGeneratorSettings	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/levelgen/flat/FlatLevelGeneratorSettings	<init>	(Ljava/util/Optional;Lnet/minecraft/core/Holder;Ljava/util/List;)V	public	(Ljava/util/Optional<Lnet/minecraft/core/HolderSet<Lnet/minecraft/world/level/levelgen/structure/StructureSet;>;>;Lnet/minecraft/core/Holder<Lnet/minecraft/world/level/biome/Biome;>;Ljava/util/List<Lnet/minecraft/core/Holder<Lnet/minecraft/world/level/levelgen/placement/PlacedFeature;>;>;)V	params=structureOverrides,biome,lakes
C	net/minecraft/world/level/levelgen/placement/PlacedFeature	public,final,record	java/lang/Record	-	-	common	components=feature,placement
C	net/minecraft/world/level/levelgen/structure/BoundingBox	public	java/lang/Object	-	-	common
M	net/minecraft/world/level/levelgen/structure/BoundingBox	<init>	(IIIIII)V	public	-	params=minX,minY,minZ,maxX,maxY,maxZ
M	net/minecraft/world/level/levelgen/structure/BoundingBox	<init>	(Lnet/minecraft/core/BlockPos;)V	public	-	params=content
C	net/minecraft/world/level/levelgen/structure/Structure	public,abstract	java/lang/Object	-	-	common
C	net/minecraft/world/level/levelgen/structure/StructureSet	public,final,record	java/lang/Record	-	-	common	components=structures,placement
C	net/minecraft/world/level/lighting/DataLayerStorageMap	public,abstract	java/lang/Object	-	<M:Lnet/minecraft/world/level/lighting/DataLayerStorageMap<TM;>;>Ljava/lang/Object;	common
C	net/minecraft/world/level/lighting/LayerLightEventListener	public,abstract,interface	java/lang/Object	net/minecraft/world/level/lighting/LightEventListener	-	common
M	net/minecraft/world/level/lighting/LayerLightEventListener	getDataLayerData	(Lnet/minecraft/core/SectionPos;)Lnet/minecraft/world/level/chunk/DataLayer;	public,abstract	-	params=pos	nullable=return
C	net/minecraft/world/level/lighting/LayerLightSectionStorage	public,abstract	java/lang/Object	-	<M:Lnet/minecraft/world/level/lighting/DataLayerStorageMap<TM;>;>Ljava/lang/Object;	common
C	net/minecraft/world/level/lighting/LevelLightEngine	public	java/lang/Object	net/minecraft/world/level/lighting/LightEventListener	-	common
M	net/minecraft/world/level/lighting/LevelLightEngine	getLayerListener	(Lnet/minecraft/world/level/LightLayer;)Lnet/minecraft/world/level/lighting/LayerLightEventListener;	public	-	params=layer
M	net/minecraft/world/level/lighting/LevelLightEngine	getMaxLightSection	()I	public	-
M	net/minecraft/world/level/lighting/LevelLightEngine	getMinLightSection	()I	public	-
C	net/minecraft/world/level/lighting/LightEngine	public,abstract	java/lang/Object	net/minecraft/world/level/lighting/LayerLightEventListener	<M:Lnet/minecraft/world/level/lighting/DataLayerStorageMap<TM;>;S:Lnet/minecraft/world/level/lighting/LayerLightSectionStorage<TM;>;>Ljava/lang/Object;Lnet/minecraft/world/level/lighting/LayerLightEventListener;	common
C	net/minecraft/world/level/lighting/LightEventListener	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/material/FlowingFluid	public,abstract	net/minecraft/world/level/material/Fluid	-	-	common
M	net/minecraft/world/level/material/FlowingFluid	getSource	()Lnet/minecraft/world/level/material/Fluid;	public,abstract	-
C	net/minecraft/world/level/material/Fluid	public,abstract	java/lang/Object	-	-	common
M	net/minecraft/world/level/material/Fluid	defaultFluidState	()Lnet/minecraft/world/level/material/FluidState;	public,final	-
M	net/minecraft/world/level/material/Fluid	getTickDelay	(Lnet/minecraft/world/level/LevelReader;)I	public,abstract	-	params=level
C	net/minecraft/world/level/material/FluidState	public,final	net/minecraft/world/level/block/state/StateHolder	net/minecraft/core/TypedInstance	Lnet/minecraft/world/level/block/state/StateHolder<Lnet/minecraft/world/level/material/Fluid;Lnet/minecraft/world/level/material/FluidState;>;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/level/material/Fluid;>;	common
M	net/minecraft/world/level/material/FluidState	entityInside	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/entity/InsideBlockEffectApplier;)V	public	-	params=level,pos,entity,effectApplier
M	net/minecraft/world/level/material/FluidState	getAmount	()I	public	-
M	net/minecraft/world/level/material/FluidState	getOwnHeight	()F	public	-
M	net/minecraft/world/level/material/FluidState	getType	()Lnet/minecraft/world/level/material/Fluid;	public	-
M	net/minecraft/world/level/material/FluidState	isEmpty	()Z	public	-
M	net/minecraft/world/level/material/FluidState	isSource	()Z	public	-
C	net/minecraft/world/level/material/Fluids	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/material/Fluids	EMPTY	Lnet/minecraft/world/level/material/Fluid;	public,static,final	-
F	net/minecraft/world/level/material/Fluids	LAVA	Lnet/minecraft/world/level/material/FlowingFluid;	public,static,final	-
F	net/minecraft/world/level/material/Fluids	WATER	Lnet/minecraft/world/level/material/FlowingFluid;	public,static,final	-
C	net/minecraft/world/level/material/FogType	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/material/FogType;>;	common
F	net/minecraft/world/level/material/FogType	LAVA	Lnet/minecraft/world/level/material/FogType;	public,static,final,enum	-
F	net/minecraft/world/level/material/FogType	NONE	Lnet/minecraft/world/level/material/FogType;	public,static,final,enum	-
F	net/minecraft/world/level/material/FogType	WATER	Lnet/minecraft/world/level/material/FogType;	public,static,final,enum	-
C	net/minecraft/world/level/material/PushReaction	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/level/material/PushReaction;>;	common
F	net/minecraft/world/level/material/PushReaction	BLOCK	Lnet/minecraft/world/level/material/PushReaction;	public,static,final,enum	-
F	net/minecraft/world/level/material/PushReaction	DESTROY	Lnet/minecraft/world/level/material/PushReaction;	public,static,final,enum	-
F	net/minecraft/world/level/material/PushReaction	IGNORE	Lnet/minecraft/world/level/material/PushReaction;	public,static,final,enum	-
C	net/minecraft/world/level/portal/TeleportTransition	public,final,record	java/lang/Record	-	-	common	components=newLevel,position,deltaMovement,yRot,xRot,missingRespawnBlock,asPassenger,relatives,postTeleportTransition
F	net/minecraft/world/level/portal/TeleportTransition	DO_NOTHING	Lnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;	public,static,final	-
M	net/minecraft/world/level/portal/TeleportTransition	<init>	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;FFLnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;)V	public	-	params=newLevel,pos,speed,yRot,xRot,postTeleportTransition
M	net/minecraft/world/level/portal/TeleportTransition	createDefault	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;)Lnet/minecraft/world/level/portal/TeleportTransition;	public,static	-	params=player,postTeleportTransition
M	net/minecraft/world/level/portal/TeleportTransition	missingRespawnBlock	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;)Lnet/minecraft/world/level/portal/TeleportTransition;	public,static	-	params=player,postTeleportTransition
C	net/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/level/portal/TeleportTransition
C	net/minecraft/world/level/saveddata/SavedData	public,abstract	java/lang/Object	-	-	common
C	net/minecraft/world/level/saveddata/maps/MapId	public,final,record	java/lang/Record	net/minecraft/world/item/component/TooltipProvider	-	common	components=id
C	net/minecraft/world/level/saveddata/maps/MapItemSavedData	public	net/minecraft/world/level/saveddata/SavedData	-	-	common
F	net/minecraft/world/level/saveddata/maps/MapItemSavedData	centerX	I	public,final	-
F	net/minecraft/world/level/saveddata/maps/MapItemSavedData	centerZ	I	public,final	-
F	net/minecraft/world/level/saveddata/maps/MapItemSavedData	dimension	Lnet/minecraft/resources/ResourceKey;	public,final	Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;
F	net/minecraft/world/level/saveddata/maps/MapItemSavedData	scale	B	public,final	-
M	net/minecraft/world/level/saveddata/maps/MapItemSavedData	createFresh	(DDBZZLnet/minecraft/resources/ResourceKey;)Lnet/minecraft/world/level/saveddata/maps/MapItemSavedData;	public,static	(DDBZZLnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;)Lnet/minecraft/world/level/saveddata/maps/MapItemSavedData;	params=originX,originY,scale,trackingPosition,unlimitedTracking,dimension
C	net/minecraft/world/level/storage/DataVersion	public,final,record	java/lang/Record	-	-	common	components=version,series
M	net/minecraft/world/level/storage/DataVersion	version	()I	public	-
C	net/minecraft/world/level/storage/DerivedLevelData	public	java/lang/Object	net/minecraft/world/level/storage/ServerLevelData	-	common
M	net/minecraft/world/level/storage/DerivedLevelData	<init>	(Lnet/minecraft/world/level/storage/WorldData;Lnet/minecraft/world/level/storage/ServerLevelData;)V	public	-	params=worldData,wrapped
C	net/minecraft/world/level/storage/LevelData	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/storage/LevelData$RespawnData	public,static,final,record	java/lang/Record	-	-	common	outer=net/minecraft/world/level/storage/LevelData	components=globalPos,yaw,pitch
M	net/minecraft/world/level/storage/LevelData$RespawnData	dimension	()Lnet/minecraft/resources/ResourceKey;	public	()Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;
M	net/minecraft/world/level/storage/LevelData$RespawnData	of	(Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/core/BlockPos;FF)Lnet/minecraft/world/level/storage/LevelData$RespawnData;	public,static	(Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;Lnet/minecraft/core/BlockPos;FF)Lnet/minecraft/world/level/storage/LevelData$RespawnData;	params=dimension,pos,yaw,pitch
M	net/minecraft/world/level/storage/LevelData$RespawnData	pitch	()F	public	-
M	net/minecraft/world/level/storage/LevelData$RespawnData	pos	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/level/storage/LevelData$RespawnData	yaw	()F	public	-
C	net/minecraft/world/level/storage/LevelResource	public,final,record	java/lang/Record	-	-	common	components=id
F	net/minecraft/world/level/storage/LevelResource	ROOT	Lnet/minecraft/world/level/storage/LevelResource;	public,static,final	-
C	net/minecraft/world/level/storage/LevelStorageSource	public	java/lang/Object	-	-	common
C	net/minecraft/world/level/storage/LevelStorageSource$LevelStorageAccess	public	java/lang/Object	java/lang/AutoCloseable	-	common	outer=net/minecraft/world/level/storage/LevelStorageSource
C	net/minecraft/world/level/storage/ServerLevelData	public,abstract,interface	java/lang/Object	net/minecraft/world/level/storage/WritableLevelData	-	common
C	net/minecraft/world/level/storage/TagValueInput	public	java/lang/Object	net/minecraft/world/level/storage/ValueInput	-	common
M	net/minecraft/world/level/storage/TagValueInput	create	(Lnet/minecraft/util/ProblemReporter;Lnet/minecraft/core/HolderLookup$Provider;Lnet/minecraft/nbt/CompoundTag;)Lnet/minecraft/world/level/storage/ValueInput;	public,static	-	params=problemReporter,holders,tag
C	net/minecraft/world/level/storage/TagValueOutput	public	java/lang/Object	net/minecraft/world/level/storage/ValueOutput	-	common
M	net/minecraft/world/level/storage/TagValueOutput	buildResult	()Lnet/minecraft/nbt/CompoundTag;	public	-
M	net/minecraft/world/level/storage/TagValueOutput	createWithContext	(Lnet/minecraft/util/ProblemReporter;Lnet/minecraft/core/HolderLookup$Provider;)Lnet/minecraft/world/level/storage/TagValueOutput;	public,static	-	params=problemReporter,provider
C	net/minecraft/world/level/storage/ValueInput	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/storage/ValueInput	getBooleanOr	(Ljava/lang/String;Z)Z	public,abstract	-	params=name,defaultValue
M	net/minecraft/world/level/storage/ValueInput	getIntOr	(Ljava/lang/String;I)I	public,abstract	-	params=name,defaultValue
M	net/minecraft/world/level/storage/ValueInput	read	(Ljava/lang/String;Lcom/mojang/serialization/Codec;)Ljava/util/Optional;	public,abstract	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/serialization/Codec<TT;>;)Ljava/util/Optional<TT;>;	params=name,codec
C	net/minecraft/world/level/storage/ValueOutput	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/storage/ValueOutput	putBoolean	(Ljava/lang/String;Z)V	public,abstract	-	params=name,value
M	net/minecraft/world/level/storage/ValueOutput	putInt	(Ljava/lang/String;I)V	public,abstract	-	params=name,value
M	net/minecraft/world/level/storage/ValueOutput	store	(Ljava/lang/String;Lcom/mojang/serialization/Codec;Ljava/lang/Object;)V	public,abstract	<T:Ljava/lang/Object;>(Ljava/lang/String;Lcom/mojang/serialization/Codec<TT;>;TT;)V	params=name,codec,value
C	net/minecraft/world/level/storage/WorldData	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/level/storage/WorldData	overworldData	()Lnet/minecraft/world/level/storage/ServerLevelData;	public,abstract	-
C	net/minecraft/world/level/storage/WritableLevelData	public,abstract,interface	java/lang/Object	net/minecraft/world/level/storage/LevelData	-	common
C	net/minecraft/world/level/storage/loot/LootParams	public	java/lang/Object	-	-	common
C	net/minecraft/world/level/storage/loot/LootParams$Builder	public,static	java/lang/Object	-	-	common	outer=net/minecraft/world/level/storage/loot/LootParams
M	net/minecraft/world/level/storage/loot/LootParams$Builder	<init>	(Lnet/minecraft/server/level/ServerLevel;)V	public	-	params=level
M	net/minecraft/world/level/storage/loot/LootParams$Builder	withOptionalParameter	(Lnet/minecraft/util/context/ContextKey;Ljava/lang/Object;)Lnet/minecraft/world/level/storage/loot/LootParams$Builder;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/util/context/ContextKey<TT;>;TT;)Lnet/minecraft/world/level/storage/loot/LootParams$Builder;	params=param,value	nullable=value
M	net/minecraft/world/level/storage/loot/LootParams$Builder	withParameter	(Lnet/minecraft/util/context/ContextKey;Ljava/lang/Object;)Lnet/minecraft/world/level/storage/loot/LootParams$Builder;	public	<T:Ljava/lang/Object;>(Lnet/minecraft/util/context/ContextKey<TT;>;TT;)Lnet/minecraft/world/level/storage/loot/LootParams$Builder;	params=param,value
C	net/minecraft/world/level/storage/loot/parameters/LootContextParams	public	java/lang/Object	-	-	common
F	net/minecraft/world/level/storage/loot/parameters/LootContextParams	BLOCK_ENTITY	Lnet/minecraft/util/context/ContextKey;	public,static,final	Lnet/minecraft/util/context/ContextKey<Lnet/minecraft/world/level/block/entity/BlockEntity;>;
F	net/minecraft/world/level/storage/loot/parameters/LootContextParams	EXPLOSION_RADIUS	Lnet/minecraft/util/context/ContextKey;	public,static,final	Lnet/minecraft/util/context/ContextKey<Ljava/lang/Float;>;
F	net/minecraft/world/level/storage/loot/parameters/LootContextParams	ORIGIN	Lnet/minecraft/util/context/ContextKey;	public,static,final	Lnet/minecraft/util/context/ContextKey<Lnet/minecraft/world/phys/Vec3;>;
F	net/minecraft/world/level/storage/loot/parameters/LootContextParams	THIS_ENTITY	Lnet/minecraft/util/context/ContextKey;	public,static,final	Lnet/minecraft/util/context/ContextKey<Lnet/minecraft/world/entity/Entity;>;
F	net/minecraft/world/level/storage/loot/parameters/LootContextParams	TOOL	Lnet/minecraft/util/context/ContextKey;	public,static,final	Lnet/minecraft/util/context/ContextKey<Lnet/minecraft/world/item/ItemInstance;>;
C	net/minecraft/world/phys/AABB	public	java/lang/Object	-	-	common
F	net/minecraft/world/phys/AABB	maxX	D	public,final	-
F	net/minecraft/world/phys/AABB	maxY	D	public,final	-
F	net/minecraft/world/phys/AABB	maxZ	D	public,final	-
F	net/minecraft/world/phys/AABB	minX	D	public,final	-
F	net/minecraft/world/phys/AABB	minY	D	public,final	-
F	net/minecraft/world/phys/AABB	minZ	D	public,final	-
M	net/minecraft/world/phys/AABB	<init>	(DDDDDD)V	public	-	params=minX,minY,minZ,maxX,maxY,maxZ
M	net/minecraft/world/phys/AABB	<init>	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;)V	public	-	params=begin,end
M	net/minecraft/world/phys/AABB	getCenter	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/phys/AABB	getMaxPosition	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/phys/AABB	getMinPosition	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/phys/AABB	move	(DDD)Lnet/minecraft/world/phys/AABB;	public	-	params=xa,ya,za
M	net/minecraft/world/phys/AABB	move	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/phys/AABB;	public	-	params=pos
C	net/minecraft/world/phys/BlockHitResult	public	net/minecraft/world/phys/HitResult	-	-	common
M	net/minecraft/world/phys/BlockHitResult	<init>	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/core/Direction;Lnet/minecraft/core/BlockPos;Z)V	public	-	params=location,direction,pos,inside
M	net/minecraft/world/phys/BlockHitResult	getBlockPos	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/phys/BlockHitResult	getDirection	()Lnet/minecraft/core/Direction;	public	-
M	net/minecraft/world/phys/BlockHitResult	getType	()Lnet/minecraft/world/phys/HitResult$Type;	public	-
M	net/minecraft/world/phys/BlockHitResult	miss	(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/core/Direction;Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/phys/BlockHitResult;	public,static	-	params=location,direction,pos
C	net/minecraft/world/phys/EntityHitResult	public	net/minecraft/world/phys/HitResult	-	-	common
M	net/minecraft/world/phys/EntityHitResult	<init>	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/world/phys/Vec3;)V	public	-	params=entity,location
M	net/minecraft/world/phys/EntityHitResult	getEntity	()Lnet/minecraft/world/entity/Entity;	public	-
C	net/minecraft/world/phys/HitResult	public,abstract	java/lang/Object	-	-	common
M	net/minecraft/world/phys/HitResult	getLocation	()Lnet/minecraft/world/phys/Vec3;	public	-
M	net/minecraft/world/phys/HitResult	getType	()Lnet/minecraft/world/phys/HitResult$Type;	public,abstract	-
C	net/minecraft/world/phys/HitResult$Type	public,static,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/phys/HitResult$Type;>;	common	outer=net/minecraft/world/phys/HitResult
F	net/minecraft/world/phys/HitResult$Type	BLOCK	Lnet/minecraft/world/phys/HitResult$Type;	public,static,final,enum	-
F	net/minecraft/world/phys/HitResult$Type	MISS	Lnet/minecraft/world/phys/HitResult$Type;	public,static,final,enum	-
C	net/minecraft/world/phys/Vec2	public	java/lang/Object	-	-	common
C	net/minecraft/world/phys/Vec3	public	java/lang/Object	net/minecraft/core/Position	-	common
F	net/minecraft/world/phys/Vec3	CODEC	Lcom/mojang/serialization/Codec;	public,static,final	Lcom/mojang/serialization/Codec<Lnet/minecraft/world/phys/Vec3;>;
F	net/minecraft/world/phys/Vec3	ZERO	Lnet/minecraft/world/phys/Vec3;	public,static,final	-
F	net/minecraft/world/phys/Vec3	x	D	public,final	-
F	net/minecraft/world/phys/Vec3	y	D	public,final	-
F	net/minecraft/world/phys/Vec3	z	D	public,final	-
M	net/minecraft/world/phys/Vec3	<init>	(DDD)V	public	-	params=x,y,z
M	net/minecraft/world/phys/Vec3	<init>	(Lorg/joml/Vector3fc;)V	public	-	params=vec
M	net/minecraft/world/phys/Vec3	add	(DDD)Lnet/minecraft/world/phys/Vec3;	public	-	params=x,y,z
M	net/minecraft/world/phys/Vec3	add	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/phys/Vec3;	public	-	params=vec
M	net/minecraft/world/phys/Vec3	atCenterOf	(Lnet/minecraft/core/Vec3i;)Lnet/minecraft/world/phys/Vec3;	public,static	-	params=pos
M	net/minecraft/world/phys/Vec3	atLowerCornerOf	(Lnet/minecraft/core/Vec3i;)Lnet/minecraft/world/phys/Vec3;	public,static	-	params=pos
M	net/minecraft/world/phys/Vec3	directionFromRotation	(Lnet/minecraft/world/phys/Vec2;)Lnet/minecraft/world/phys/Vec3;	public,static	-	params=rotation
M	net/minecraft/world/phys/Vec3	distanceTo	(Lnet/minecraft/world/phys/Vec3;)D	public	-	params=vec
M	net/minecraft/world/phys/Vec3	equals	(Ljava/lang/Object;)Z	public	-	params=o
M	net/minecraft/world/phys/Vec3	horizontalDistance	()D	public	-
M	net/minecraft/world/phys/Vec3	length	()D	public	-
M	net/minecraft/world/phys/Vec3	scale	(D)Lnet/minecraft/world/phys/Vec3;	public	-	params=scale
M	net/minecraft/world/phys/Vec3	subtract	(DDD)Lnet/minecraft/world/phys/Vec3;	public	-	params=x,y,z
M	net/minecraft/world/phys/Vec3	subtract	(Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/phys/Vec3;	public	-	params=vec
M	net/minecraft/world/phys/Vec3	toVector3f	()Lorg/joml/Vector3f;	public	-
C	net/minecraft/world/phys/shapes/CollisionContext	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/world/phys/shapes/CollisionContext	empty	()Lnet/minecraft/world/phys/shapes/CollisionContext;	public,static	-
C	net/minecraft/world/phys/shapes/Shapes	public,final	java/lang/Object	-	-	common
M	net/minecraft/world/phys/shapes/Shapes	block	()Lnet/minecraft/world/phys/shapes/VoxelShape;	public,static	-
M	net/minecraft/world/phys/shapes/Shapes	create	(Lnet/minecraft/world/phys/AABB;)Lnet/minecraft/world/phys/shapes/VoxelShape;	public,static	-	params=aabb
C	net/minecraft/world/phys/shapes/Shapes$DoubleLineConsumer	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/phys/shapes/Shapes
M	net/minecraft/world/phys/shapes/Shapes$DoubleLineConsumer	consume	(DDDDDD)V	public,abstract	-	params=x1,y1,z1,x2,y2,z2
C	net/minecraft/world/phys/shapes/VoxelShape	public,abstract	java/lang/Object	-	-	common
M	net/minecraft/world/phys/shapes/VoxelShape	forAllEdges	(Lnet/minecraft/world/phys/shapes/Shapes$DoubleLineConsumer;)V	public	-	params=consumer
M	net/minecraft/world/phys/shapes/VoxelShape	toAabbs	()Ljava/util/List;	public	()Ljava/util/List<Lnet/minecraft/world/phys/AABB;>;
C	net/minecraft/world/scores/ScoreHolder	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/scores/criteria/ObjectiveCriteria	public	java/lang/Object	-	-	common
C	net/minecraft/world/ticks/ContainerSingleItem	public,abstract,interface	java/lang/Object	net/minecraft/world/Container	-	common
C	net/minecraft/world/ticks/ContainerSingleItem$BlockContainerSingleItem	public,abstract,static,interface	java/lang/Object	net/minecraft/world/ticks/ContainerSingleItem	-	common	outer=net/minecraft/world/ticks/ContainerSingleItem
C	net/minecraft/world/ticks/LevelChunkTicks	public	java/lang/Object	net/minecraft/world/ticks/TickContainerAccess,net/minecraft/world/ticks/SerializableTickContainer	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/ticks/TickContainerAccess<TT;>;Lnet/minecraft/world/ticks/SerializableTickContainer<TT;>;	common
M	net/minecraft/world/ticks/LevelChunkTicks	getAll	()Ljava/util/stream/Stream;	public	()Ljava/util/stream/Stream<Lnet/minecraft/world/ticks/ScheduledTick<TT;>;>;
M	net/minecraft/world/ticks/LevelChunkTicks	pack	(J)Ljava/util/List;	public	(J)Ljava/util/List<Lnet/minecraft/world/ticks/SavedTick<TT;>;>;	params=currentTick
C	net/minecraft/world/ticks/LevelTickAccess	public,abstract,interface	java/lang/Object	net/minecraft/world/ticks/TickAccess	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/ticks/TickAccess<TT;>;	common
M	net/minecraft/world/ticks/LevelTickAccess	willTickThisTick	(Lnet/minecraft/core/BlockPos;Ljava/lang/Object;)Z	public,abstract	(Lnet/minecraft/core/BlockPos;TT;)Z	params=pos,type
C	net/minecraft/world/ticks/LevelTicks	public	java/lang/Object	net/minecraft/world/ticks/LevelTickAccess	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/ticks/LevelTickAccess<TT;>;	common
M	net/minecraft/world/ticks/LevelTicks	clearArea	(Lnet/minecraft/world/level/levelgen/structure/BoundingBox;)V	public	-	params=area
M	net/minecraft/world/ticks/LevelTicks	willTickThisTick	(Lnet/minecraft/core/BlockPos;Ljava/lang/Object;)Z	public	(Lnet/minecraft/core/BlockPos;TT;)Z	params=pos,type
C	net/minecraft/world/ticks/SavedTick	public,final,record	java/lang/Record	-	<T:Ljava/lang/Object;>Ljava/lang/Record;	common	components=type,pos,delay,priority
M	net/minecraft/world/ticks/SavedTick	delay	()I	public	-
M	net/minecraft/world/ticks/SavedTick	pos	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/ticks/SavedTick	priority	()Lnet/minecraft/world/ticks/TickPriority;	public	-
M	net/minecraft/world/ticks/SavedTick	type	()Ljava/lang/Object;	public	()TT;
C	net/minecraft/world/ticks/ScheduledTick	public,final,record	java/lang/Record	-	<T:Ljava/lang/Object;>Ljava/lang/Record;	common	components=type,pos,triggerTick,priority,subTickOrder
M	net/minecraft/world/ticks/ScheduledTick	pos	()Lnet/minecraft/core/BlockPos;	public	-
M	net/minecraft/world/ticks/ScheduledTick	subTickOrder	()J	public	-
C	net/minecraft/world/ticks/SerializableTickContainer	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/world/ticks/SerializableTickContainer	pack	(J)Ljava/util/List;	public,abstract	(J)Ljava/util/List<Lnet/minecraft/world/ticks/SavedTick<TT;>;>;	params=currentTick
C	net/minecraft/world/ticks/TickAccess	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/world/ticks/TickContainerAccess	public,abstract,interface	java/lang/Object	net/minecraft/world/ticks/TickAccess	<T:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/world/ticks/TickAccess<TT;>;	common
C	net/minecraft/world/ticks/TickPriority	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/minecraft/world/ticks/TickPriority;>;	common
M	net/minecraft/world/ticks/TickPriority	byValue	(I)Lnet/minecraft/world/ticks/TickPriority;	public,static	-	params=value
M	net/minecraft/world/ticks/TickPriority	getValue	()I	public	-
C	net/minecraft/world/waypoints/TrackedWaypoint	public,abstract	java/lang/Object	net/minecraft/world/waypoints/Waypoint	-	common
C	net/minecraft/world/waypoints/TrackedWaypoint$Camera	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/waypoints/TrackedWaypoint
M	net/minecraft/world/waypoints/TrackedWaypoint$Camera	position	()Lnet/minecraft/world/phys/Vec3;	public,abstract	-
C	net/minecraft/world/waypoints/TrackedWaypoint$Projector	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/minecraft/world/waypoints/TrackedWaypoint
C	net/minecraft/world/waypoints/Waypoint	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/waypoints/WaypointTransmitter	public,abstract,interface	java/lang/Object	net/minecraft/world/waypoints/Waypoint	-	common
X	com/google/common/collect/BiMap	interface	2
X	com/mojang/authlib/GameProfile	unknown	0
X	io/netty/buffer/ByteBuf	class	0
X	io/netty/channel/SimpleChannelInboundHandler	class	1
X	org/joml/Matrix3f	unknown	0
X	org/joml/Matrix4f	unknown	0
X	org/joml/Matrix4fc	unknown	0
X	org/joml/Quaternionfc	unknown	0
X	org/joml/Vector3f	unknown	0
X	org/joml/Vector3fc	unknown	0
X	org/joml/Vector4fc	unknown	0
X	org/slf4j/Logger	unknown	0
